#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace twenty48::app::platform {

/// A single-shot timer on the wall clock. A `QTimer` stands still while the computer sleeps, and would ring hours late.
class Alarm {
public:
    /// `ring` comes from the event loop; it can come early, as when someone sets the clock.
    explicit Alarm(std::function<void()> ring);
    ~Alarm();

    /// Replaces the time that was set before.
    void ringIn(std::chrono::milliseconds wait);

private:
    struct Timer;
    std::unique_ptr<Timer> m_timer;
};

} // namespace twenty48::app::platform
