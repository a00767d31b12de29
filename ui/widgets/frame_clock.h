#pragma once

#include <QBasicTimer>
#include <QWidget>

#include <chrono>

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

} // namespace twenty48::ui
