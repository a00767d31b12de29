#pragma once

#include "engine/coach/review/verdict.h"
#include "engine/game.h"

#include <array>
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
std::optional<Habit> habitNamed(std::string_view name);

/// A move that gave something up.
struct Slip {
    /// Index of the turn.
    std::size_t move = 0;
    /// What it cost goes to this habit.
    std::optional<Habit> habit;
    /// It shows that habit itself, and is not only part of the trouble that an earlier move made.
    bool isExample = false;
    /// A random move costs about 1 on a board with something at stake.
    double cost = 0;
};

/// The slips of one game or several, added up. The arrays are by `indexOf`.
struct HabitTally {
    std::size_t moves = 0;
    /// Of the moves after the top tile was large enough to matter, the share that left it in a corner. Nothing if
    /// they are too few to tell.
    std::optional<double> cornerShare;
    /// For `NoCorner`, the moves that left the top tile out of the corners.
    std::array<std::size_t, allHabits.size()> times{};
    std::array<double, allHabits.size()> costs{};
    /// Of all slips, those of no habit too.
    double totalCost = 0;

    bool hasNoCorner() const;
    /// Times in 100 moves.
    double rateOf(Habit habit) const;
    /// Of `totalCost`.
    double shareOf(Habit habit) const;
    /// The kinds of error that were frequent enough to be habits, the costliest first; but `NoCorner` before any.
    std::vector<Habit> habits() const;

    bool operator==(const HabitTally&) const = default;
};

struct HabitCost {
    Habit habit{};
    /// Indices of the turns that show it, the costliest first.
    std::vector<std::size_t> moves;
    /// Of all that was given up in the game, 0 to 1.
    double share = 0;
};

/// In the order of the game. `verdicts` are for all the moves that were played.
std::vector<Slip> slipsOf(const Game& game, std::span<const GradedMove> verdicts, const std::stop_token& stop = {});

HabitTally tallyOf(std::span<const Slip> slips, const Game& game);

/// The first three of the tally's habits.
std::vector<HabitCost> habitsAmong(std::span<const Slip> slips, const HabitTally& tally);

/// By accuracy.
enum class Standing : std::uint8_t { Beginner, Improver, Steady, Strong, Expert };

enum class Trend : std::uint8_t { Unknown, Rarer, Steady, Commoner };

/// What is kept of a game's report.
struct GameHabits {
    double accuracy = 0;
    HabitTally tally;

    /// A game of a few moves says nothing of its player.
    bool isTelling() const { return tally.moves >= 30; }
};

/// A player's latest games, against those before them.
struct Progress {
    /// At most this many are the latest, and as many before them are compared.
    static constexpr std::size_t recentGames = 5;

    struct HabitTrend {
        Habit habit{};
        /// In the latest games, for each 100 moves.
        double rate = 0;
        /// Of all that was given up in them.
        double share = 0;
        Trend trend = Trend::Unknown;

        /// It happens, or has just stopped happening.
        bool isWorthShowing() const { return rate >= 0.05 || trend == Trend::Rarer; }
    };

    std::size_t games = 0;
    Standing standing = Standing::Beginner;
    double accuracy = 0;
    std::optional<double> accuracyBefore;
    /// By `indexOf`.
    std::array<HabitTrend, allHabits.size()> habits;
    /// The habit that cost most in the latest games.
    std::optional<Habit> practiseNext;
};

/// `games` are oldest first. Nothing if there are none.
std::optional<Progress> progressOver(std::span<const GameHabits> games);

} // namespace twenty48::coach
