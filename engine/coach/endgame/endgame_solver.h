#pragma once

#include "engine/coach/endgame/endgame_table.h"

namespace twenty48::coach {

struct EndgameJob {
    Endgame endgame;
    /// The afterstates to solve, along with all that can follow them.
    std::vector<Bitboard> starts;
    /// Without it, the chances are exact.
    std::optional<Pruning> pruning = {};
    unsigned threads = 1;
    /// Taken off a win for each point of tiles beside the goal. Where winning is all but certain, this prefers the
    /// win that leaves the least to tidy up; the values are then no longer plain chances.
    float clutterCost = 0;
};

/// The same table on any number of threads. Nothing if it was stopped.
std::optional<EndgameTable> solveEndgame(const EndgameJob& job, const SolveProgress& progress = {},
                                         const std::stop_token& stop = {});

} // namespace twenty48::coach
