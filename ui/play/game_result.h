#pragma once

#include "engine/coach/report.h"

#include <memory>

namespace twenty48::ui {

/// What the result card tells of a game that is over.
struct GameResult {
    GameSummary game;
    /// For a new best: the one before it, which is zero if there was none.
    std::optional<Score> bestBeaten = {};
    /// From 1. Both are 0 for a game that does not count.
    std::size_t place = 0;
    std::size_t among = 0;
    int dailyStreak = 0;

    bool awaitsReport = false;
    std::shared_ptr<const coach::Report> report = {};
    /// Of the player's game before this one.
    std::optional<double> lastAccuracy = {};
};

} // namespace twenty48::ui
