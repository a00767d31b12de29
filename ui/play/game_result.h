#pragma once

#include "engine/coach/report.h"

#include <memory>

namespace twenty48::ui {

/// What the result card tells of a game that is over.
struct GameResult {
    GameSummary game;
    bool isCoachsGame = false;
    /// The best of the other games: zero if there are none, and nothing for a game that does not count.
    std::optional<Score> toBeat = {};
    /// From 1. Both are 0 for a game that does not count.
    std::size_t place = 0;
    std::size_t among = 0;
    int dailyStreak = 0;

    bool awaitsReport = false;
    std::shared_ptr<const coach::Report> report = {};
    /// Of the player's game before this one.
    std::optional<double> lastAccuracy = {};

    /// With what was undone in this game.
    Score best() const { return std::max(toBeat.value_or(Score()), game.facts.peakScore); }
    bool isFirstScore() const { return toBeat == Score(); }
    bool isNewBest() const { return toBeat > Score() && game.position.score > toBeat && game.position.score == best(); }
};

} // namespace twenty48::ui
