#pragma once

#include "engine/history.h"

namespace twenty48::app {

class Database;

/// How the player's games compare with each other, under one set of rules at a time.
class Leaderboard {
public:
    /// What a game has to beat.
    struct Marks {
        Bests bests;
        /// The largest tile in a game that the player played, rather than the coach.
        Tile topTile;
    };

    struct Placing {
        /// From 1. Equal scores share a place.
        std::size_t place = 1;
        std::size_t among = 1;
    };

    /// Of the games that were finished or won.
    struct Tally {
        std::size_t games = 0;
        std::size_t wins = 0;
    };

    /// For each tile that was built unaided in a ranked game, smallest first.
    struct TileRecords {
        std::vector<Milestone> fewestMoves;
        /// Only from before the clock paused.
        std::vector<Milestone> fastest;
    };

    explicit Leaderboard(Database& database) : m_database(database) {}

    /// From all the other ranked games, deleted or not.
    Marks marksFor(const GameSummary& game) const;
    /// The scores of the other finished games in the history that it is ranked among. A daily game meets only dailies,
    /// and an unaided game only unaided ones.
    std::vector<Score> rivalsOf(const GameSummary& game) const;
    /// The other finished, unaided game in the history that has the highest score.
    std::optional<GameId> bestBeside(const GameSummary& game) const;
    Placing placingOf(const GameSummary& game) const;
    /// Over the player's other games, deleted or not.
    Tally tallyBefore(const GameSummary& game) const;
    TileRecords tileRecords(const Rules& rules, GameId except = {}) const;

private:
    Database& m_database;
};

} // namespace twenty48::app
