#pragma once

#include "app/storage/stored_game.h"

#include <QString>

/// Failures are `StorageError`.
namespace twenty48::app {

QString backupPathOf(const QString& databaseFile);

/// Replaces the backup with a copy of the database, but only with one that passed its checks; a database that fails
/// them is marked for repair. An old backup that has more is kept for the next merge. Safe on any thread.
void backUp(const QString& databaseFile);

/// Of its last write. Nothing if there is no backup in today's format that can be read. Never throws.
std::optional<Revision> revisionOfBackup(const QString& databaseFile);

/// Whether the backup has a game, a best, a setting or progress that the database lacks. True too if damage hides the
/// answer.
bool isBackupAheadOf(const QString& databaseFile);

} // namespace twenty48::app
