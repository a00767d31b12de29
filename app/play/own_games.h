#pragma once

#include "app/storage/game_store.h"
#include "app/storage/habit_store.h"

namespace twenty48::app {

/// What the reviews found in the player's latest finished games under `rules`, oldest first. With `before`, only in
/// those that ended before that one.
std::vector<coach::GameHabits> recentHabits(const GameStore& games, const HabitStore& habits, const Rules& rules,
                                            const GameSummary* before = nullptr);

} // namespace twenty48::app
