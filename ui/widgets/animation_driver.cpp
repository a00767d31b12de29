#include "ui/widgets/animation_driver.h"

#include "ui/widgets/frame_clock.h"

namespace twenty48::ui {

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
