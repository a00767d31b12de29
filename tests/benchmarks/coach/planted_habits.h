#pragma once

#include "engine/coach/autoplay.h"
#include "engine/coach/review/habit.h"

namespace twenty48::coach::bench {

inline constexpr std::array plantableHabits{Habit::LeavesCorner, Habit::LiftsAnchorRow, Habit::MissesMerge,
                                            Habit::TrapsTile, Habit::RisksEnd};

/// `player`, who keeps the top left corner of a 4x4 board, but feels an urge on one move in twenty (in ten for merges
/// and traps), and gives in to it at the next chance. What counts as each habit is defined here afresh, with none of
/// the coach's code or values.
Player withHabit(Player player, Habit habit, Seed seed);

} // namespace twenty48::coach::bench
