#pragma once

#include "app/storage/sql/connection.h"

/// Databases that hold part of the player's data, and belong in the main one. Those of a newer version are left for
/// it to find. Failures are `StorageError`.
namespace twenty48::app::strays {

/// Where this version keeps its games while the main file is from a newer one.
QString sideFileOf(const QString& databaseFile);

/// Writes a copy of `unsaved` to the first place that takes it, and returns its path.
QString writeUnsaved(Connection& unsaved, const QString& databaseFile);
/// The copies that `writeUnsaved` left for this database.
QStringList findUnsaved(const QString& databaseFile);
/// Those, any side files with their backups, and old backups that had more than the database.
QStringList findAll(const QString& databaseFile);

/// Keeps a stray that has been merged from being found again. Only a whole copy by `writeUnsaved` is deleted.
void retire(const QString& stray, bool wasWhole);

} // namespace twenty48::app::strays
