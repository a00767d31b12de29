#pragma once

#include "engine/turn.h"

#include <chrono>

namespace twenty48::app {

/// Measures the time that the player spends at the board.
class PlayClock {
public:
    using Instant = std::chrono::steady_clock::time_point;

    /// With no move for this long, the player counts as away; except against a time limit.
    static constexpr Duration patience = std::chrono::seconds(30);

    /// A game that is `underway` has been at rest since its last move.
    explicit PlayClock(bool underway = false, const Rules& rules = {})
        : m_patience(rules.timeLimit ? Duration(Rules::maxTimeLimit) : patience), m_hasStarted(underway)
    {
    }

    /// A move starts the clock, or keeps it going.
    void noteActivity(Instant at);
    void stop() { m_countedUntil.reset(); }

    bool isRunning(Instant at) const { return m_countedUntil && at < m_lastActivity + m_patience; }
    /// It has stood still since the first move, or does now.
    bool hasPaused(Instant at) const { return m_hasPaused || (m_hasStarted && !isRunning(at)); }
    /// Time that `collect` has not yet handed over.
    Duration uncollected(Instant at) const;
    Duration collect(Instant at);

private:
    Duration m_patience;
    bool m_hasStarted;
    bool m_hasPaused = false;
    Instant m_lastActivity;
    std::optional<Instant> m_countedUntil;
};

} // namespace twenty48::app
