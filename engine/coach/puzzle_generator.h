#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/practice/puzzle.h"
#include "engine/random.h"

namespace twenty48::coach {

/// The search's lead may be one that no person could use. This asks that the best move also leave a clearly safer
/// board for a fallible player, where that is known.
bool holdsForPeople(const Coach& coach, const Puzzle& puzzle);

/// The puzzle that a classic board makes, if that is a fair one.
std::optional<Puzzle> puzzleOn(const Coach& coach, const Board& board, const std::stop_token& stop = {});

/// A fair puzzle of that habit under the classic rules, with at least three legal moves, from games of simulated
/// people who build in the lessons' corner. It has the wanted difficulty, or the nearest that a short search found. The
/// same seed gives the same puzzle. Nothing after a stop, or if the coach lacks the weights to see a clear lead.
std::optional<Puzzle> generatePuzzle(const Coach& coach, Habit habit, Difficulty wanted, Seed seed,
                                     const std::stop_token& stop = {});

} // namespace twenty48::coach
