#include "app/storage/settings_table.h"

namespace twenty48::app::settingsTable {

SettingValues load(Connection& database)
{
    SettingValues settings;
    database.run("SELECT name, value FROM settings", {},
                 [&](const QSqlQuery& row) { settings.insert(row.value(0).toString(), row.value(1).toString()); });
    return settings;
}

void save(Connection& database, const QString& name, const QString& value)
{
    database.run("INSERT OR REPLACE INTO settings VALUES (?, COALESCE(?, ''))", {name, value});
}

GameId currentGameIn(const SettingValues& settings)
{
    return GameId{settings.value(currentGameName).toLongLong()};
}

} // namespace twenty48::app::settingsTable
