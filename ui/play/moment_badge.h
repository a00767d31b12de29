#pragma once

#include "ui/widgets/animation_driver.h"

#include <QTimer>

namespace twenty48::ui {

/// A few words on a coloured pill, which pops up, stays a moment and goes.
class MomentBadge : public QWidget {
    Q_OBJECT
    Q_PROPERTY(qreal growth READ growth WRITE setGrowth)

public:
    /// `side` is where in the widget the pill stands.
    MomentBadge(Qt::Alignment side, QWidget* parent);

    /// With a `timeScale` of 0 it comes and goes without motion.
    void popUp(const QString& text, const QColor& fill, std::chrono::milliseconds stay, qreal timeScale);
    void dismiss();

    qreal growth() const { return m_growth; }
    void setGrowth(qreal growth);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment m_side;
    QColor m_fill;
    qreal m_growth = 1;
    QTimer m_stay;
    AnimationDriver m_animation{*this};
};

} // namespace twenty48::ui
