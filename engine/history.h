#pragma once

#include "engine/game.h"

#include <chrono>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace twenty48 {

enum class GameId : long long {};

using Timestamp = std::chrono::sys_time<Duration>;

/// Stands for the zone of a daily game from when days followed UTC. It lies west of every other, so the change to the
/// player's own calendar breaks no streak.
inline constexpr std::chrono::minutes zoneOfUtcDays = std::chrono::days(-1);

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
    /// For a daily game that was begun on its day: how far the player's clock was ahead of UTC.
    std::optional<std::chrono::minutes> onTimeIn = {};

    bool ranOutOfTime() const { return facts.timeLeftUnder(rules) == Duration(); }
    /// Its board must not be studied while the clock stands still.
    bool isAgainstClock() const { return rules.timeLimit && ranked && moves > 0 && !over; }
    bool won() const { return facts.peakTile >= rules.goal; }
    /// The coach made more than a tenth of its moves, so it says nothing of the player.
    bool isCoachs() const { return facts.autoplayed * 10 > moves; }
    bool isPlayers() const { return ranked && !isCoachs(); }
};

struct Bests {
    /// Reached before any help.
    Score unaided;
    /// Reached in a game that had help, and is not the coach's.
    Score assisted;

    void include(const GameSummary& game);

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

    /// Those that are finished, oldest first.
    std::vector<GameSummary> games;
    /// A game that goes on after its win counts too.
    double winRate = 0;
    Score meanScore;
    Duration timePlayed{};
    /// From the largest tile that every game reached to the largest that any did.
    std::vector<Reach> reached;
};

/// Over the player's games that were played under `rules`.
Statistics statisticsOf(std::span<const GameSummary> games, const Rules& rules, bool withAssisted);

/// The daily games' days that belong to a streak, each with the length of its streak so far. One day that was lost on a
/// journey east breaks none.
std::map<std::chrono::sys_days, int> streakDays(std::span<const GameSummary> games);
/// Today need not have been played yet.
int dailyStreak(std::span<const GameSummary> games, std::chrono::sys_days today);

} // namespace twenty48
