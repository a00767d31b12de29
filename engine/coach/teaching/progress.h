#pragma once

#include "engine/coach/teaching/habit_costs.h"

namespace twenty48::coach {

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
