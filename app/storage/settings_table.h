#pragma once

#include "app/storage/connection.h"
#include "engine/history.h"

#include <QMap>

namespace twenty48::app {

using SettingValues = QMap<QString, QString>;

namespace settingsTable {

inline constexpr QLatin1String currentGameName("current-game");

SettingValues load(Connection& database);
void save(Connection& database, const QString& name, const QString& value);

/// An id that no game has, if none is set.
GameId currentGameIn(const SettingValues& settings);

} // namespace settingsTable
} // namespace twenty48::app
