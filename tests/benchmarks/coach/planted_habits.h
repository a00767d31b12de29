#pragma once

#include "engine/coach/autoplay.h"
#include "engine/coach/review/habit.h"

namespace twenty48::coach::bench {

inline constexpr std::array plantableHabits{Habit::LeavesCorner, Habit::LiftsAnchorRow, Habit::MissesMerge,
                                            Habit::TrapsTile,    Habit::BreaksChain,    Habit::RisksEnd};

enum class Urge : std::uint8_t {
    /// On one move in twenty (in ten for merges, traps and chains), and given in to at the next chance.
    NowAndThen,
    EverySecondChance,
};

/// `player`, who keeps the top left corner of a 4x4 board, but gives in to a habit. What counts as each habit is
/// defined here afresh, with none of the coach's code or values.
Player withHabit(Player player, Habit habit, Seed seed, Urge urge = Urge::NowAndThen,
                 std::size_t* timesGivenIn = nullptr);

} // namespace twenty48::coach::bench
