#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <vector>

class QAbstractButton;

namespace twenty48::ui {

/// A titled list of moves to jump to. It hides itself while it is empty.
class MomentList : public QWidget {
    Q_OBJECT

public:
    struct Moment {
        /// Index of the turn.
        std::size_t move = 0;
        QString note;
        QColor noteColour;

        bool operator==(const Moment&) const = default;
    };

    MomentList(const QString& title, QWidget* parent);

    void setMoments(const std::vector<Moment>& moments);
    void setCurrentMove(std::size_t move);

signals:
    void picked(std::size_t move);

private:
    std::vector<Moment> m_moments;
    QList<QAbstractButton*> m_rows;
};

} // namespace twenty48::ui
