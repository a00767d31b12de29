#pragma once

#include "app/storage/sql/connection.h"
#include "app/storage/stored_game.h"

namespace twenty48::app::settingsTable {

inline constexpr QLatin1String currentGameName("current-game");
inline constexpr QLatin1String previousGameName("previous-game");

void save(Connection& database, const QString& name, const QString& value, Revision revision);

/// Nothing if it was never set. An id of 0 is no game's.
std::optional<GameId> gameNamed(Connection& database, const QString& name);
/// 0 if there is none.
GameId currentGame(Connection& database);

} // namespace twenty48::app::settingsTable
