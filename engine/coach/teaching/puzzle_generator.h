#pragma once

#include "engine/coach/teaching/puzzle.h"
#include "engine/random.h"

namespace twenty48::coach {

/// A fair puzzle of that habit under the classic rules, with at least three legal moves, from games of simulated
/// people. It has the wanted difficulty, or the nearest that a short search found. The same seed gives the same puzzle.
/// Nothing after a stop, or if the coach lacks the weights to see a clear lead.
std::optional<Puzzle> generatePuzzle(const Coach& coach, Habit habit, Difficulty wanted, Seed seed,
                                     const std::stop_token& stop = {});

} // namespace twenty48::coach
