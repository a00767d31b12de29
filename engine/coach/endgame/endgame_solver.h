#pragma once

#include "engine/coach/endgame/endgame_table.h"

namespace twenty48::coach {

/// The solver numbers all the boards of one tile sum in 32 bits.
inline constexpr std::uint64_t mostBoardsOfOneSum = UINT32_MAX;

struct EndgameJob {
    /// Of at most `mostFreeCells`.
    Endgame endgame;
    /// The afterstates to solve, along with all that can follow them.
    std::vector<Bitboard> starts;
    /// Without it, the chances are exact.
    std::optional<Pruning> pruning = {};
    unsigned threads = 1;
    /// What each won afterstate is worth, if not 1. Called on the thread that solves.
    std::function<float(Bitboard won)> winValue = {};
    /// Keeps only two layers in four, from which `GapSearch` soon works out the rest. That halves the memory.
    bool isThinned = false;
};

/// No board that is kept, and that follows one of `startSum`, has a larger sum.
int largestSumAfter(const Endgame& endgame, const std::optional<Pruning>& pruning, int startSum);

/// Every way to put up to three tiles of 16 or less beside the walls: what the merges before an endgame leave over.
std::vector<Bitboard> openingsOf(const Endgame& endgame);

/// The same table on any number of threads. Nothing if it was stopped.
std::optional<EndgameTable> solveEndgame(const EndgameJob& job, const SolveProgress& progress = {},
                                         const std::stop_token& stop = {});

} // namespace twenty48::coach
