#pragma once

#include "engine/turn.h"

#include <chrono>

namespace twenty48::app {

/// Measures the time that the player spends at the board.
class PlayClock {
public:
    using Instant = std::chrono::steady_clock::time_point;

    /// With no move for this long, the player counts as away.
    static constexpr Duration patience = std::chrono::seconds(30);

    /// A move starts the clock, or keeps it going.
    void noteActivity(Instant at);
    void stop() { m_countedUntil.reset(); }

    bool isRunning(Instant at) const { return m_countedUntil && at < m_lastActivity + patience; }
    /// Time that `collect` has not yet handed over.
    Duration uncollected(Instant at) const;
    Duration collect(Instant at);

private:
    Instant m_lastActivity;
    std::optional<Instant> m_countedUntil;
};

} // namespace twenty48::app
