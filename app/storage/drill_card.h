#pragma once

#include "engine/coach/review.h"
#include "engine/coach/teaching/puzzle_schedule.h"

namespace twenty48::app {

/// A position in which the player once went wrong, kept as a puzzle.
struct DrillCard {
    GameId game{};
    /// Index of the turn.
    std::size_t move = 0;
    Rules rules;
    Board board;
    coach::Verdict verdict;
    /// As it stood when the card was dealt.
    coach::Recall recall = {};
};

} // namespace twenty48::app
