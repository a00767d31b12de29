#pragma once

#include "engine/coach/review/habit.h"
#include "engine/history.h"

namespace twenty48::ui {

/// What the card tells of a game that is over, or has just been won.
struct GameResult {
    GameSummary game;
    /// The best of the other games: zero if there are none, and nothing for a game that does not count.
    std::optional<Score> toBeat = {};
    /// From 1. Both are 0 for a game that does not count.
    std::size_t place = 0;
    std::size_t among = 0;
    int dailyStreak = 0;
    /// The player's other games that were finished or won, and those that were won.
    std::size_t gamesBefore = 0;
    std::size_t winsBefore = 0;

    /// From the reviews of the player's last game and of this one, once they are made.
    std::optional<coach::HabitTally> lastGame = {};
    std::optional<coach::HabitTally> thisGame = {};

    bool isFirstWin() const { return game.won() && game.isPlayers() && winsBefore == 0; }
    bool isDaily() const { return game.day && game.isPlayers(); }
    bool isNewBest() const
    {
        return toBeat > Score() && game.position.score > toBeat && game.position.score == game.facts.peakScore;
    }
};

} // namespace twenty48::ui
