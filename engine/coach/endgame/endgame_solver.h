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
    /// What each won afterstate is worth, if not 1. Called on the thread that solves.
    std::function<float(Bitboard won)> winValue = {};
};

/// The same table on any number of threads. Nothing if it was stopped.
std::optional<EndgameTable> solveEndgame(const EndgameJob& job, const SolveProgress& progress = {},
                                         const std::stop_token& stop = {});

} // namespace twenty48::coach
