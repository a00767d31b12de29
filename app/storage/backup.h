#pragma once

#include "app/storage/connection.h"

namespace twenty48::app {

QString backupPathOf(const QString& databaseFile);

/// Replaces the backup with a copy of the database, but only with one that passed its checks. Safe on any thread,
/// and while the game writes. Throws `StorageError`.
void backUp(const QString& databaseFile);

/// Renames the database and its log, and returns the new path. Throws `StorageError` if it cannot.
QString setAside(const QString& databaseFile);

/// Copies all that can be read from the damaged file into `fresh`, and fills the gaps from the backup.
void rescue(Connection& fresh, const QString& damagedFile, const QString& backupFile);

} // namespace twenty48::app
