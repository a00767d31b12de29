#pragma once

#include "engine/history.h"

namespace twenty48::app {

/// The tiles that a game built unaided, in order.
struct MilestoneLog {
    std::vector<Milestone> reached;
    /// The last this many came after the clock had paused.
    std::size_t afterPause = 0;

    void add(const Milestone& milestone, bool clockHasPaused)
    {
        reached.push_back(milestone);
        afterPause += clockHasPaused || afterPause > 0 ? 1 : 0;
    }

    bool timeCounts(std::size_t index) const { return index + afterPause < reached.size(); }
};

} // namespace twenty48::app
