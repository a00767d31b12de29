#pragma once

#include <QString>

namespace twenty48::app {

QString backupPathOf(const QString& databaseFile);

/// Replaces the backup with a copy of the database, but only with one that passed its checks; a database that fails
/// them is marked for repair. Safe on any thread, and while the game writes. Throws `StorageError`.
void backUp(const QString& databaseFile);

/// A backup found it damaged, or it is missing or empty though it has a backup.
bool needsRepair(const QString& databaseFile);

/// Builds a new database from all that can be read of this one and its backup. Only when that is whole does it set the
/// old file aside, and return where; nothing, if there was no file. Throws `StorageError`, having changed nothing.
QString rebuild(const QString& databaseFile);

} // namespace twenty48::app
