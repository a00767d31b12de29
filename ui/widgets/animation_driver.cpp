#include "ui/widgets/animation_driver.h"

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

void AnimationDriver::play(std::unique_ptr<QAbstractAnimation> animation, qreal timeScale)
{
    abandon();
    if (timeScale <= 0 || animation->duration() <= 0) {
        emit finished();
        return;
    }
    m_animation = std::move(animation);
    m_timeScale = timeScale;
    m_animation->start();
    m_animation->pause();
    const FrameClock& clock = FrameClock::startedFor(m_shownIn);
    m_ticks = connect(&clock, &FrameClock::ticked, this, &AnimationDriver::showNextFrame);
    m_lead = clock.interval();
    m_sinceStart.start();
    showNextFrame();
}

void AnimationDriver::abandon()
{
    disconnect(m_ticks);
    m_animation.reset();
}

void AnimationDriver::seek(int time)
{
    if (!m_animation)
        return;
    const bool ends = time >= m_animation->duration();
    m_animation->setCurrentTime(time);
    emit advanced();
    if (ends) {
        abandon();
        emit finished();
    }
}

void AnimationDriver::showNextFrame()
{
    seek(qRound(static_cast<qreal>(m_sinceStart.elapsed() + m_lead.count()) / m_timeScale));
}

} // namespace twenty48::ui
