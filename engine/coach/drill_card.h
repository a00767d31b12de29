#pragma once

#include "engine/coach/review.h"
#include "engine/history.h"

namespace twenty48 {

/// A position in which the player once went wrong, to be tried again.
struct DrillCard {
    GameId game{};
    /// Index of the turn.
    std::size_t move = 0;
    Rules rules;
    Board board;
    coach::Verdict verdict;

    /// The best move, or one that gives up next to nothing.
    bool isSolvedBy(Direction direction) const
    {
        return verdict.losses[indexOf(direction)].value_or(1) <= std::min(0.02F, verdict.loss() / 4);
    }
};

} // namespace twenty48
