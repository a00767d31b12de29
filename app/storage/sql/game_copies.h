#pragma once

#include "app/storage/sql/game_table.h"

#include <span>

namespace twenty48::app {

/// Makes the target's game the furthest of all its copies. A copy whose moves that one lacks becomes a practice game
/// of its own. True if a played game changed.
bool mergeCopiesOf(GameId id, Connection& target, std::span<Connection* const> sources);

} // namespace twenty48::app
