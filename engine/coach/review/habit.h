#pragma once

#include "engine/coach/core/bitboard.h"
#include "engine/coach/review/grade.h"
#include "engine/game.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twenty48::coach {

/// A kind of error that a player repeats. It is stored by name.
enum class Habit : std::uint8_t {
    NoCorner,
    LeavesCorner,
    LiftsAnchorRow,
    MissesMerge,
    TrapsTile,
    BreaksChain,
    RisksEnd,
};

inline constexpr std::array allHabits{Habit::NoCorner,  Habit::LeavesCorner, Habit::LiftsAnchorRow, Habit::MissesMerge,
                                      Habit::TrapsTile, Habit::BreaksChain,  Habit::RisksEnd};

/// The position in `allHabits`, for arrays with one entry a habit.
constexpr std::size_t indexOf(Habit habit)
{
    return static_cast<std::size_t>(habit);
}

/// "no-corner", "leaves-corner", "lifts-anchor-row", "misses-merge", "traps-tile", "breaks-chain" or "risks-end".
std::string_view nameOf(Habit habit);

/// By `indexOf`.
using HabitSet = std::bitset<allHabits.size()>;

/// Only this many moves of a game tell of habits. By then a player has a formation.
inline constexpr std::size_t mostMovesForHabits = 2000;

/// The errors that one board allowed, and those that were made.
struct Choice {
    /// Index of the turn.
    std::size_t move = 0;
    HabitSet offered;
    HabitSet made;
    float price = 0;
};

/// The choices of a game, added up. The arrays are by `indexOf`.
struct HabitTally {
    std::size_t moves = 0;
    Tile topTile;
    /// Of the moves after the top tile was large enough to matter, the share that left it in a corner. Nothing if
    /// they are too few to tell.
    std::optional<double> cornerShare;
    /// Where the player built, on 4x4. Nothing if that was nowhere in particular.
    std::optional<Corner> corner;
    std::size_t flagged = 0;
    /// How often each kind of error could be made, how often it was, and how often that had a price.
    std::array<std::size_t, allHabits.size()> chances{};
    std::array<std::size_t, allHabits.size()> times{};
    std::array<std::size_t, allHabits.size()> timesPaid{};

    /// How far that kind of error exceeds what careful players do: it is a habit from 1.
    double strengthOf(Habit habit) const;
    /// The one to work on first.
    std::vector<Habit> habits() const;

    bool operator==(const HabitTally&) const = default;
};

struct HabitCost {
    Habit habit{};
    /// Indices of the turns that show it and have a price, in order.
    std::vector<std::size_t> moves;
    /// Of all that was given up in the game, 0 to 1.
    double share = 0;
};

/// In the order of the game. `moves` are all that were played.
std::vector<Choice> choicesOf(const Game& game, std::span<const GradedMove> moves, const std::stop_token& stop = {});

HabitTally tallyOf(std::span<const Choice> choices, const Game& game);

/// The first three of the tally's habits.
std::vector<HabitCost> habitsAmong(std::span<const Choice> choices, const HabitTally& tally);

/// The one thing to do in the next game: to be rid of a habit, or with none, to build a larger tile.
struct Goal {
    enum class Outcome : std::uint8_t { Met, Closer, NotYet };

    std::optional<Habit> habit;
    Tile tile;

    static Goal after(const HabitTally& game);
    /// How the goal that `earlier` set fared in `next`. Nothing if that game cannot tell.
    static std::optional<Outcome> outcomeOf(const HabitTally& earlier, const HabitTally& next);
};

/// What is kept of a game's report.
struct GameHabits {
    /// Nothing if the game says too little of its player.
    std::optional<double> accuracy;
    HabitTally tally;

    bool operator==(const GameHabits&) const = default;
};

enum class Standing : std::uint8_t { Beginner, Improver, Steady, Strong, Expert };

Standing standingAt(double accuracy);

/// Where a player stands after their latest games.
struct Progress {
    static constexpr std::size_t recentGames = 5;

    /// How many of the latest told of the player, and their mean.
    std::size_t games = 0;
    std::optional<double> accuracy;
    /// From the very last game.
    std::optional<Goal> goal;
    Corner corner = lessonsCorner;
};

/// `games` are oldest first.
Progress progressOver(std::span<const GameHabits> games);

} // namespace twenty48::coach
