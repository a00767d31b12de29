#include "app/platform/alarm.h"

#include "app/platform/windows/win32.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QWinEventNotifier>

namespace twenty48::app::platform {

struct Alarm::Timer : QAbstractNativeEventFilter {
    /// Windows takes a time that is not negative as one on the wall clock, in 100 ns from 1601.
    void setFor(LONGLONG ticks) const
    {
        LARGE_INTEGER due{};
        due.QuadPart = ticks;
        SetWaitableTimer(handle.get(), &due, 0, nullptr, nullptr, FALSE);
    }

    OwnedHandle handle{CreateWaitableTimerW(nullptr, FALSE, nullptr)};
    QWinEventNotifier notifier{handle.get()};

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        if (static_cast<const MSG*>(message)->message == WM_TIMECHANGE)
            setFor(-1);
        return false;
    }
};

Alarm::Alarm(std::function<void()> ring) : m_timer(std::make_unique<Timer>())
{
    QCoreApplication::instance()->installNativeEventFilter(m_timer.get());
    QObject::connect(&m_timer->notifier, &QWinEventNotifier::activated, std::move(ring));
}

Alarm::~Alarm() = default;

void Alarm::ringIn(std::chrono::milliseconds wait)
{
    constexpr LONGLONG ticksAMillisecond = 10'000;
    FILETIME now{};
    GetSystemTimePreciseAsFileTime(&now);
    m_timer->setFor((LONGLONG{now.dwHighDateTime} << 32 | now.dwLowDateTime) + wait.count() * ticksAMillisecond);
}

} // namespace twenty48::app::platform
