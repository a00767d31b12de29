#include "ui/shell/placement.h"

#include <QEvent>
#include <QScreen>

namespace twenty48::ui {

Placement::Placement(QWidget& window, const Navigator& pages) : m_window(window)
{
    window.setMinimumSize(320, 420);
    window.resize(548, 720);
    window.installEventFilter(this);
    connect(&pages, &Navigator::pageChanged, this, [this, &pages] { fitWidthTo(pages.current()); });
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

void Placement::fitWidthTo(const Page& page)
{
    // Someone who has made the window small wants it small.
    constexpr int leastHeightToWiden = 600;
    if (m_window.windowState() != Qt::WindowNoState)
        return;
    const QRect now = m_window.geometry();
    const QRect room = m_window.screen()->availableGeometry();
    const int wanted = page.wantedWidth(now.height());
    if (wanted > now.width() && wanted <= room.width() && now.height() >= leastHeightToWiden) {
        m_widening = {now, m_window.saveGeometry(), QSize(wanted, now.height())};
        m_window.setGeometry(std::min(now.x(), room.right() + 1 - wanted), now.y(), wanted, now.height());
    } else if (wanted == 0) {
        if (isWidened())
            m_window.setGeometry(m_widening->before);
        m_widening.reset();
    }
}

bool Placement::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Move || type == QEvent::WindowStateChange)
        m_rest.start();
    return false;
}

} // namespace twenty48::ui
