#pragma once

#include "app/storage/connection.h"

namespace twenty48::app {

int currentSchemaVersion();

QString databasePath(const QString& dataFolder);

/// 0 for a database with no tables yet. Throws a `Newer` error past `currentSchemaVersion`.
int schemaVersionOf(Connection& database);

/// Creates or migrates the database as needed. One from a later version is refused before anything is written.
std::unique_ptr<Connection> openForWriting(const QString& path);

} // namespace twenty48::app
