#pragma once

#include "ui/shell/navigator.h"

#include <QTimer>

namespace twenty48::ui {

/// The window's size and place: what is kept between launches, and the width that a page borrows.
class Placement : public QObject {
    Q_OBJECT

public:
    Placement(QWidget& window, const Navigator& pages);

    /// As `restoreGeometry`, but never larger than the screen.
    void restore(const QByteArray& kept);
    /// As `saveGeometry`, but never a width that a page only borrowed.
    QByteArray toKeep() const { return isWidened() ? m_widening->savedBefore : m_window.saveGeometry(); }
    /// Shows the window, over the others.
    void bringForward();

signals:
    /// A move or a resize has come to rest.
    void settled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Widening {
        QRect before;
        QByteArray savedBefore;
        QSize widened;
    };

    bool isWidened() const { return m_widening && m_widening->widened == m_window.size(); }
    void fitWidthTo(const Page& page);

    QWidget& m_window;
    std::optional<Widening> m_widening;
    QTimer m_rest;
};

} // namespace twenty48::ui
