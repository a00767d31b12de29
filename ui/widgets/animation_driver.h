#pragma once

#include <QAbstractAnimation>
#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

#include <chrono>
#include <memory>

namespace twenty48::ui {

/// Ticks at the screen's refresh rate while anything listens. A window has one, so that all that moves in it is
/// painted together, once a frame.
class FrameClock : public QObject {
    Q_OBJECT

public:
    /// The clock of the widget's window, running.
    static FrameClock& startedFor(const QWidget& widget);

    std::chrono::milliseconds interval() const { return m_interval; }

signals:
    void ticked();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    explicit FrameClock(QWidget* window) : QObject(window) {}

    QBasicTimer m_timer;
    std::chrono::milliseconds m_interval{};
};

/// Plays an animation at the screen's refresh rate. Left to itself Qt ticks every 16 ms and shows nothing until
/// the first tick, so the animation is kept paused and seeked from here, starting one frame in.
class AnimationDriver : public QObject {
    Q_OBJECT

public:
    explicit AnimationDriver(const QWidget& shownIn) : m_shownIn(shownIn) {}

    /// `timeScale` multiplies the length; at 0 the animation ends at once.
    void play(std::unique_ptr<QAbstractAnimation> animation, qreal timeScale);
    /// Drops the animation where it is, without `finished`.
    void abandon();
    /// In the animation's own milliseconds. Reaching the end finishes it.
    void seek(int time);
    bool isPlaying() const { return m_animation != nullptr; }

signals:
    /// The animation has set its properties for a new time.
    void advanced();
    void finished();

private:
    void showNextFrame();

    const QWidget& m_shownIn;
    std::unique_ptr<QAbstractAnimation> m_animation;
    QMetaObject::Connection m_ticks;
    std::chrono::milliseconds m_lead{};
    QElapsedTimer m_sinceStart;
    qreal m_timeScale = 1;
};

} // namespace twenty48::ui
