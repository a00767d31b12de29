#pragma once

#include "app/storage/game_store.h"
#include "app/storage/habit_store.h"

namespace twenty48::app {

/// The one rule for which games tell of the player: those played here or claimed, unless the coach made a tenth of
/// their moves.
bool isOwnPlay(const GameSummary& game, bool claimed);

/// As many as `progressOver` looks at, of the latest among `games` that are the player's own, under `rules`, and have
/// been reviewed, oldest first.
std::vector<coach::GameHabits> ownHabitsAmong(std::span<const GameSummary> games, const Rules& rules,
                                              const HabitStore& habits);

/// Of the player's own game under the same rules that ended last before this one, if it has been reviewed.
std::optional<coach::GameHabits> habitsOfGameBefore(const GameSummary& game, const GameStore& games,
                                                    const HabitStore& habits);

} // namespace twenty48::app
