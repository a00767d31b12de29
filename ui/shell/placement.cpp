#include "ui/shell/placement.h"

#include <QEvent>
#include <QScreen>

namespace twenty48::ui {

Placement::Placement(QWidget& window) : m_window(window)
{
    window.setMinimumSize(320, 420);
    window.resize(548, 720);
    window.installEventFilter(this);
    m_rest.setSingleShot(true);
    m_rest.setInterval(300);
    m_rest.callOnTimeout(this, &Placement::settled);
}

void Placement::restore(const QByteArray& kept)
{
    constexpr QSize roomForAFrame(8, 48);
    const bool isRestored = m_window.restoreGeometry(kept);
    if (m_window.windowState() != Qt::WindowNoState)
        return;
    const QRect room = m_window.screen()->availableGeometry();
    m_window.resize(m_window.size().boundedTo(room.size() - roomForAFrame));
    // After a change of scale the old place may put the buttons below the screen's edge.
    const QRect now = m_window.geometry();
    const QPoint back(std::min(0, room.right() - now.right()), std::min(0, room.bottom() - now.bottom()));
    if (isRestored && !back.isNull())
        m_window.setGeometry(now.translated(back));
}

void Placement::bringForward()
{
    if (!m_window.isVisible())
        return m_window.show();
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
    m_window.raise();
    m_window.activateWindow();
}

bool Placement::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Move || type == QEvent::WindowStateChange)
        m_rest.start();
    return false;
}

} // namespace twenty48::ui
