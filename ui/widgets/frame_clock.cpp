#include "ui/widgets/frame_clock.h"

#include <QMetaMethod>
#include <QScreen>

namespace twenty48::ui {

FrameClock& FrameClock::startedFor(const QWidget& widget)
{
    auto* clock = widget.window()->findChild<FrameClock*>(QString(), Qt::FindDirectChildrenOnly);
    if (!clock)
        clock = new FrameClock(widget.window());
    if (!clock->m_timer.isActive()) {
        const qreal refreshRate = widget.screen()->refreshRate();
        const int interval = static_cast<int>(1000 / (refreshRate >= 30 ? std::min(refreshRate, 500.0) : 60));
        clock->m_interval = std::chrono::milliseconds(interval);
        clock->m_timer.start(interval, Qt::PreciseTimer, clock);
    }
    return *clock;
}

void FrameClock::timerEvent(QTimerEvent* /*event*/)
{
    emit ticked();
    if (!isSignalConnected(QMetaMethod::fromSignal(&FrameClock::ticked)))
        m_timer.stop();
}

} // namespace twenty48::ui
