#include "ui/widgets/animation_driver.h"

#include <QScreen>

namespace twenty48::ui {

AnimationDriver::AnimationDriver(const QWidget& shownIn) : m_shownIn(shownIn)
{
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout(this, &AnimationDriver::showNextFrame);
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
    const qreal refreshRate = m_shownIn.screen()->refreshRate();
    m_frameTimer.start(static_cast<int>(1000 / (refreshRate >= 30 ? std::min(refreshRate, 500.0) : 60)));
    m_sinceStart.start();
    showNextFrame();
}

void AnimationDriver::abandon()
{
    m_frameTimer.stop();
    m_animation.reset();
}

void AnimationDriver::seek(int time)
{
    if (!m_animation)
        return;
    const bool ends = time >= m_animation->duration();
    m_animation->setCurrentTime(time);
    if (ends) {
        abandon();
        emit finished();
    }
}

void AnimationDriver::showNextFrame()
{
    seek(qRound(static_cast<qreal>(m_sinceStart.elapsed() + m_frameTimer.interval()) / m_timeScale));
}

} // namespace twenty48::ui
