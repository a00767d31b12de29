#include "app/platform/alarm.h"

#include <QGuiApplication>
#include <QTimer>

namespace twenty48::app::platform {

struct Alarm::Timer : QTimer {};

// Qt tells of no waking, so the alarm also rings early whenever the player comes back to the program.
Alarm::Alarm(std::function<void()> ring) : m_timer(std::make_unique<Timer>())
{
    m_timer->setSingleShot(true);
    m_timer->setTimerType(Qt::PreciseTimer);
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, m_timer.get(), ring);
    m_timer->callOnTimeout(std::move(ring));
}

Alarm::~Alarm() = default;

void Alarm::ringIn(std::chrono::milliseconds wait)
{
    m_timer->start(wait);
}

} // namespace twenty48::app::platform
