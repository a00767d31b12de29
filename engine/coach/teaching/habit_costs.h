#pragma once

#include "engine/coach/review.h"
#include "engine/coach/teaching/habit.h"
#include "engine/game.h"

namespace twenty48::coach {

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
std::vector<Slip> slipsOf(const Game& game, std::span<const Verdict> verdicts, const std::stop_token& stop = {});

HabitTally tallyOf(std::span<const Slip> slips, const Game& game);

/// The first three of the tally's habits.
std::vector<HabitCost> habitsAmong(std::span<const Slip> slips, const HabitTally& tally);

} // namespace twenty48::coach
