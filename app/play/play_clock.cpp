#include "app/play/play_clock.h"

#include <algorithm>

namespace twenty48::app {

void PlayClock::noteActivity(Instant at)
{
    m_hasPaused = hasPaused(at);
    m_hasStarted = true;
    if (!isRunning(at))
        m_countedUntil = at;
    m_lastActivity = at;
}

Duration PlayClock::uncollected(Instant at) const
{
    if (!m_countedUntil)
        return {};
    return std::chrono::floor<Duration>(std::min(at, m_lastActivity + m_patience) - *m_countedUntil);
}

Duration PlayClock::collect(Instant at)
{
    const Duration time = uncollected(at);
    if (m_countedUntil)
        *m_countedUntil += time;
    return time;
}

} // namespace twenty48::app
