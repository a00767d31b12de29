#include "app/storage/sql/settings_table.h"

namespace twenty48::app::settingsTable {

void save(Connection& database, const QString& name, const QString& value, Revision revision)
{
    database.run("INSERT OR REPLACE INTO settings VALUES (?, COALESCE(?, ''), ?)", {name, value, integer(revision)});
}

std::optional<GameId> gameNamed(Connection& database, const QString& name)
{
    const QVariant id = database.value("SELECT value FROM settings WHERE name = ?", {name});
    return id.isNull() ? std::nullopt : std::optional(GameId{id.toLongLong()});
}

GameId currentGame(Connection& database)
{
    return gameNamed(database, currentGameName).value_or(GameId{});
}

} // namespace twenty48::app::settingsTable
