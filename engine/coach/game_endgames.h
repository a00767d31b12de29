#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/endgame/formation.h"
#include "engine/coach/review/grade.h"
#include "engine/game.h"

namespace twenty48::coach {

/// A stretch of a game in one endgame.
struct PlayedEndgame {
    Formation formation;
    /// The indices of its first and last turns.
    std::size_t from = 0;
    std::size_t to = 0;
    /// The goodness of fit of the moves that its table graded, and of any other error. Nothing if the table graded
    /// none.
    std::optional<double> fit = {};
    /// The moves that enter the fit.
    std::size_t graded = 0;

    std::size_t moveCount() const { return to - from + 1; }
};

/// In the order of play. `moves` are the verdicts on all the turns, or none. A formation that the walls only passed
/// through is left out, unless a table graded it or the game ends in it.
std::vector<PlayedEndgame> endgamesIn(const Game& game, std::span<const GradedMove> moves = {});

/// The first of `moves` that was graded without a table, though the cache now has one for it; otherwise their count.
std::size_t firstToRegrade(const Coach& coach, const Game& game, std::span<const GradedMove> moves);

} // namespace twenty48::coach
