#pragma once

#include "engine/coach/review/habit.h"
#include "engine/history.h"
#include "engine/race.h"

#include <QCoreApplication>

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
    std::optional<RaceResult> race = {};

    bool isFirstWin() const { return game.won() && game.isPlayers() && winsBefore == 0; }
    bool isDaily() const { return game.day && game.isPlayers(); }
    /// The level that a win against the computer leads to.
    std::optional<Rival> nextLevel() const
    {
        return race && race->isWon() && !isDaily() ? levelAbove(race->rival) : std::nullopt;
    }
    bool isNewBest() const
    {
        return toBeat > Score() && game.position.score > toBeat && game.position.score == game.facts.peakScore;
    }
};

/// The texts of the result card. One that does not apply is empty.
class ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)

public:
    static QString newBest(const Facts& facts);
    static QString headline(const GameResult& result);
    static QString detail(const GameResult& result);
    /// How the last game's goal fared; or, at a win, what it took.
    static QString lookBack(const GameResult& result);
    static bool metGoal(const GameResult& result);
    static QString nextGoal(const GameResult& result);

    /// For screen readers: what is known at once, and what the review adds.
    static QString spokenScore(const GameResult& result);
    static QString spokenGoal(const GameResult& result);

private:
    static QString ending(const GameSummary& game);
    static QString winner(const GameResult& result, const RaceResult& race);
    static QString place(const GameResult& result);
};

} // namespace twenty48::ui
