#include "app/platform/alarm.h"

#include <QSocketNotifier>

#include <cstdint>
#include <tuple>

#include <sys/timerfd.h>
#include <unistd.h>

namespace twenty48::app::platform {

struct Alarm::Timer {
    int descriptor = timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC);
    QSocketNotifier notifier{descriptor, QSocketNotifier::Read};
};

Alarm::Alarm(std::function<void()> ring) : m_timer(std::make_unique<Timer>())
{
    QObject::connect(&m_timer->notifier, &QSocketNotifier::activated, [this, ring = std::move(ring)] {
        std::uint64_t expirations = 0;
        std::ignore = read(m_timer->descriptor, &expirations, sizeof expirations); // Fails if the clock was set.
        ring();
    });
}

Alarm::~Alarm()
{
    m_timer->notifier.setEnabled(false);
    close(m_timer->descriptor);
}

void Alarm::ringIn(std::chrono::milliseconds wait)
{
    using namespace std::chrono;
    const nanoseconds time = (system_clock::now() + wait).time_since_epoch();
    itimerspec setting{};
    setting.it_value.tv_sec = floor<seconds>(time).count();
    setting.it_value.tv_nsec = (time % seconds(1)).count();
    timerfd_settime(m_timer->descriptor, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &setting, nullptr);
}

} // namespace twenty48::app::platform
