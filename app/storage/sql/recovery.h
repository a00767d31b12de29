#pragma once

#include "app/storage/sql/connection.h"
#include "app/storage/stored_game.h"

/// The files around a database: its backups, its repair, and side files whose rows belong in it. `path` is the
/// database's. Failures are `StorageError`.
namespace twenty48::app::recovery {

QString backupOf(const QString& path);
/// Makes the backup the older of the two, and a new one. A database that fails its checks is marked for repair
/// instead. Safe on any thread.
void backUp(const QString& path);

/// Why a database that is not open must be rebuilt, as far as the names and sizes of its files tell.
std::optional<Recovery::Cause> inspect(const QString& path);
/// In memory: the backups, and over them all that can be read of the file and of `survivor`, a connection that was
/// open when the file went. That and `lastSaved` may be null.
std::unique_ptr<Connection> salvage(const QString& path, Recovery::Cause cause, Connection* survivor,
                                    const StoredGame* lastSaved);
/// Writes `salvaged` beside the database. Until `putInPlace`, `inspect` asks for the rebuild again.
void writeReplacement(const QString& path, Connection& salvaged);
/// Sets the old database aside with its logs, and returns where; nothing, if there was none.
QString putInPlace(const QString& path, Recovery::Cause cause);

/// Where this version keeps its games while the database is from a newer one.
QString besideNewer(const QString& path);
/// Where changes can wait while the database takes none, the most lasting place first.
QStringList spareFilesOf(const QString& path);

struct SideFile {
    QString path;
    /// Null if it is ruined.
    std::unique_ptr<Connection> rows;
};
/// Spare files, and what earlier versions kept apart. One that is newer, or cannot be read just now, is left for later.
std::vector<SideFile> readSideFiles(const QString& path);
/// Returns how many games came back.
std::size_t takeInSideFiles(Connection& target, const std::vector<SideFile>& sideFiles);
/// Keeps them from being found again. Only a spare file that could be read is deleted.
void retire(const std::vector<SideFile>& sideFiles);

} // namespace twenty48::app::recovery
