#pragma once

#include "engine/coach/review.h"
#include "engine/game.h"

namespace twenty48::coach {

/// A long careless game should not bury the puzzles from every other one.
inline constexpr std::size_t mostPuzzlesFromAGame = 10;

/// The turns, in order, whose mistakes make fair puzzles. The habits take turns, no two come from the same few moves,
/// and at most one has only two legal moves. Its work is bounded, however long the game.
std::vector<std::size_t> puzzleMovesOf(const Game& game, std::span<const Verdict> verdicts);

} // namespace twenty48::coach
