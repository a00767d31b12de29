#pragma once

#include "engine/game.h"

#include <chrono>
#include <optional>
#include <span>
#include <vector>

namespace twenty48 {

enum class GameId : long long {};

using Timestamp = std::chrono::sys_time<Duration>;

/// What a list of games needs to know of one, without its turns.
struct GameSummary {
    GameId id{};
    Rules rules;
    Origin origin = Origin::Dealt;
    std::optional<std::chrono::sys_days> day;
    bool strict = false;
    /// Counts toward the player's bests and statistics.
    bool ranked = true;
    Timestamp startedAt;
    Timestamp playedAt;
    Position position;
    std::size_t moves = 0;
    bool over = false;
    Facts facts;
    /// 0 to 100, once the game has been reviewed.
    std::optional<double> accuracy;

    bool won() const { return facts.peakTile >= rules.goal; }
};

struct Bests {
    /// Reached before any help.
    Score unaided;
    /// Reached in a game that had help.
    Score assisted;

    void include(const Facts& facts);

    bool operator==(const Bests&) const = default;
};

/// When a tile was first built; or, over many games, the fewest moves and the least time that it took.
struct Milestone {
    Tile tile;
    std::size_t moves = 0;
    Duration time{};

    bool operator==(const Milestone&) const = default;
};

/// Each time that the top tile grew in the moves that were played.
std::vector<Milestone> milestonesOf(const Game& game);

struct Statistics {
    struct Reach {
        Tile tile;
        /// Of the games, 0 to 1.
        double share = 0;
    };

    /// Oldest first.
    std::vector<GameSummary> games;
    double winRate = 0;
    Score meanScore;
    Duration timePlayed{};
    /// From the largest tile that every game reached to the largest that any did.
    std::vector<Reach> reached;
};

/// Over the ranked games that were played under `rules`.
Statistics statisticsOf(std::span<const GameSummary> games, const Rules& rules, bool withAssisted);

/// Days in a row on which that day's daily game was played. Today need not have been played yet.
int dailyStreak(std::span<const GameSummary> games, std::chrono::sys_days today);

} // namespace twenty48
