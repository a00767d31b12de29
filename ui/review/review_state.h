#pragma once

#include "engine/coach/report.h"

#include <memory>

namespace twenty48::ui {

struct ReviewState {
    /// For the first moves of the game.
    std::vector<coach::Verdict> verdicts;
    std::size_t moveCount = 0;
    bool running = false;
    /// False while a strict game is still going.
    bool allowed = true;
    /// The share that is done of the solve that the review is waiting for, if any.
    std::optional<double> solved = {};
    /// Follows the last verdict.
    std::shared_ptr<const coach::Report> report = {};
    /// The player's game before this one.
    std::optional<coach::HabitTally> lastGame = {};
    /// Set for a game that was not played here: whether the player has said that it is theirs.
    std::optional<bool> claimed = {};

    bool isComplete() const { return report != nullptr; }
    bool hasBegun() const { return running || !verdicts.empty(); }
};

} // namespace twenty48::ui
