#include "app/storage/backup.h"

#include "app/storage/blobs.h"
#include "app/storage/rescue.h"
#include "app/storage/schema.h"

#include <QDateTime>
#include <QFileInfo>

#include <filesystem>

namespace twenty48::app {
namespace {

QString repairMarkOf(const QString& databaseFile)
{
    return databaseFile + ".needs-repair";
}

void removeDatabase(const QString& path)
{
    for (const char* suffix : {"", "-wal", "-shm", "-journal"})
        QFile::remove(path + suffix);
}

/// In one step, unlike `QFile::rename`.
void replaceFile(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFile(from).filesystemFileName(), QFile(to).filesystemFileName(), error);
    if (error)
        throw StorageError(StorageError::Kind::Unavailable, QString::fromStdString(error.message()));
}

void expectSound(Connection& database)
{
    const QString verdict = database.value("PRAGMA quick_check(1)").toString();
    if (verdict != "ok")
        throw StorageError(StorageError::Kind::Damaged, verdict);
    database.run("SELECT data FROM chunks", {},
                 [](const QSqlQuery& row) { blobs::checkChunk(row.value(0).toByteArray()); });
}

/// Even a deleted game keeps its row, so this never falls in normal use. 0 if the file cannot be read.
qint64 playedGamesIn(const QString& path)
{
    try {
        return Connection(path, Connection::Mode::Frozen)
            .value("SELECT COUNT(*) FROM games WHERE touched")
            .toLongLong();
    } catch (const StorageError&) {
        return 0;
    }
}

QString setAside(const QString& databaseFile)
{
    const QString stem = databaseFile + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString aside = stem;
    for (int copy = 2; QFile::exists(aside); ++copy)
        aside = stem + '-' + QString::number(copy);

    const bool exists = QFile::exists(databaseFile);
    if (exists)
        replaceFile(databaseFile, aside);
    QFile::rename(databaseFile + "-wal", aside + "-wal");
    removeDatabase(databaseFile);
    return exists ? aside : QString();
}

} // namespace

QString backupPathOf(const QString& databaseFile)
{
    return databaseFile + ".backup";
}

void backUp(const QString& databaseFile)
{
    const QString target = backupPathOf(databaseFile);
    const QString draft = target + ".new";
    const auto tidy = qScopeGuard([&] { removeDatabase(draft); });
    removeDatabase(draft);
    try {
        Connection database(databaseFile, Connection::Mode::ReadOnly);
        expectSound(database);
        database.run("VACUUM INTO ?", {draft});
    } catch (const StorageError& error) {
        if (QFile mark(repairMarkOf(databaseFile));
            error.kind() == StorageError::Kind::Damaged && mark.open(QIODevice::WriteOnly))
            mark.write(error.what());
        throw;
    }
    if (playedGamesIn(draft) < playedGamesIn(target))
        replaceFile(target, target + ".fuller");
    replaceFile(draft, target);
}

bool needsRepair(const QString& databaseFile)
{
    // SQLite would take a missing or empty file for a new database.
    const bool isGone = QFileInfo(databaseFile).size() == 0 && QFileInfo::exists(backupPathOf(databaseFile));
    return isGone || QFileInfo::exists(repairMarkOf(databaseFile));
}

QString rebuild(const QString& databaseFile)
{
    const QString draft = databaseFile + ".new";
    const auto tidy = qScopeGuard([&] { removeDatabase(draft); });
    removeDatabase(draft);
    {
        const std::unique_ptr<Connection> fresh = openForWriting(draft);
        rescue(*fresh, databaseFile, backupPathOf(databaseFile));
        fresh->run("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    QString aside = setAside(databaseFile);
    replaceFile(draft, databaseFile);
    QFile::remove(repairMarkOf(databaseFile));
    return aside;
}

} // namespace twenty48::app
