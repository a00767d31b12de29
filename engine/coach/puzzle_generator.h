#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/practice/puzzle.h"
#include "engine/random.h"

namespace twenty48::coach {

/// The coach can rescue nearly any board, so a modest lead may be one that no person could use. This lets a simulated
/// beginner play on from each move many times, and asks whether they last clearly longest after the best. A wide lead
/// needs no trial, and only the classic 4x4 game gets one. After a stop the answer means nothing.
bool holdsForPeople(const Puzzle& puzzle, const std::stop_token& stop = {});

/// A fair puzzle of that habit under the classic rules, with at least three legal moves, from games of simulated
/// people. It has the wanted difficulty, or the nearest that a short search found. The same seed gives the same puzzle.
/// Nothing after a stop, or if the coach lacks the weights to see a clear lead.
std::optional<Puzzle> generatePuzzle(const Coach& coach, Habit habit, Difficulty wanted, Seed seed,
                                     const std::stop_token& stop = {});

} // namespace twenty48::coach
