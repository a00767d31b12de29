#include "app/storage/sql/recovery.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/salvage.h"
#include "app/storage/sql/schema.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QScopeGuard>

namespace twenty48::app::recovery {
namespace {

// What follows the database's name.
constexpr const char* olderBackup = ".backup.older";
constexpr const char* repairMark = ".needs-repair";
/// Only a whole database has this name, and it keeps it until it takes the old one's place.
constexpr const char* replacement = ".new";

constexpr QLatin1String sparePrefix("unsaved-");

void expectSound(Connection& database)
{
    if (const QString verdict = database.value("PRAGMA quick_check(1)").toString(); verdict != "ok")
        throw StorageError(StorageError::Kind::Damaged, verdict);
    gameTable::select(database, "TRUE");
    database.run("SELECT data FROM chunks", {},
                 [](const QVariantList& row) { blobs::checkChunk(row[0].toByteArray()); });
}

/// `makeRoom` runs once the copy is whole.
void writeCopy(Connection& database, const QString& target, const std::function<void()>& makeRoom = [] {})
{
    const QString draft = target + ".draft";
    const auto tidy = qScopeGuard([&] { files::remove(draft); });
    files::remove(draft);
    database.run("VACUUM INTO ?", {draft});
    makeRoom();
    files::publish(draft, target);
}

/// The spare folders serve every data folder.
QString spareStemOf(const QString& path)
{
    const QByteArray hash = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1);
    return sparePrefix + QString::fromLatin1(hash.toHex().left(16)) + '-';
}

bool isSpareFile(const QString& file)
{
    return QFileInfo(file).fileName().startsWith(sparePrefix);
}

QStringList sideFilesOf(const QString& path)
{
    QStringList found;
    // By plain comparison: a wildcard would be compiled as a regular expression at each launch.
    const auto look = [&](const QString& folder, const std::function<bool(const QString&)>& isWanted) {
        QStringList names = QDir(folder).entryList(QDir::Files, QDir::Unsorted);
        names.sort();
        for (const QString& name : names) {
            if (isWanted(name))
                found << folder + '/' + name;
        }
    };
    const QFileInfo database(path);
    look(database.path(), [&](const QString& name) {
        // Format 2 kept unsaved games here too, and a backup that had more than the next one.
        const bool isKeptApart = name.startsWith("twenty48-format") && path != besideNewer(path) &&
                                 (name.endsWith(".db") || name.endsWith(".db.backup"));
        return isKeptApart || (name.startsWith(sparePrefix) && name.endsWith(".db")) ||
               (name.startsWith(database.fileName() + ".backup.fuller") && !name.contains(".merged"));
    });
    for (const QString& folder : platform::spareFolders() + platform::formerSpareFolders())
        look(folder, [&](const QString& name) { return name.startsWith(spareStemOf(path)) && name.endsWith(".db"); });
    return found;
}

} // namespace

QString backupOf(const QString& path)
{
    return path + ".backup";
}

void backUp(const QString& path)
{
    Connection database(path, Connection::Mode::ReadOnly, Connection::longWait);
    if (!tryToRead([&] { expectSound(database); })) {
        if (QFile mark(path + repairMark); !mark.open(QIODevice::WriteOnly))
            throw StorageError(StorageError::Kind::Unavailable, mark.errorString());
        return;
    }
    writeCopy(database, backupOf(path), [&] {
        if (!files::exists(backupOf(path)))
            return;
        // Windows replaces no file that is marked read-only.
        QFile::setPermissions(path + olderBackup, QFile::ReadOwner | QFile::WriteOwner);
        files::rename(backupOf(path), path + olderBackup);
    });
}

std::optional<Recovery::Cause> inspect(const QString& path)
{
    const bool isDue = files::exists(path + repairMark) || files::exists(path + replacement);
    // SQLite would take an empty file for a new database, and drop its log.
    const bool isLost =
        files::sizeOf(path) == 0 &&
        (files::sizeOf(path + "-wal") > 0 || files::exists(backupOf(path)) || files::exists(path + olderBackup));
    if (!isDue && !isLost)
        return std::nullopt;
    return files::exists(path) ? Recovery::Cause::Damaged : Recovery::Cause::Missing;
}

std::unique_ptr<Connection> salvage(const QString& path, Recovery::Cause cause, Connection* survivor,
                                    const StoredGame* lastSaved)
{
    std::unique_ptr<Connection> salvaged = schema::createInMemory();
    const std::unique_ptr<Connection> latest = schema::createInMemory();
    if (lastSaved)
        gameTable::save(*latest, *lastSaved);
    const auto add = [&](auto& source) {
        tryToRead([&] { takeIn(*salvaged, *copyToMemory(source), Prefer::Source); });
    };
    add(*latest); // First, so that a damaged copy of that game adds nothing; and last, so that no equal one outdates
                  // it.
    for (const QString& file : {path + olderBackup, backupOf(path), path, path + replacement}) {
        if (file == path && cause == Recovery::Cause::Replaced && files::exists(path)) {
            Connection withoutOurLog(path, Connection::Mode::Frozen);
            add(withoutOurLog);
        } else {
            add(file);
        }
    }
    if (survivor)
        add(*survivor);
    add(*latest);
    return salvaged;
}

void writeReplacement(const QString& path, Connection& salvaged)
{
    QDir().mkpath(QFileInfo(path).path());
    writeCopy(salvaged, path + replacement);
}

QString putInPlace(const QString& path, Recovery::Cause cause)
{
    QString aside = files::setAside(path, path + (cause == Recovery::Cause::Replaced ? ".replaced-" : ".damaged-") +
                                              QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
    QFile::remove(path + repairMark);
    files::publish(path + replacement, path);
    return aside;
}

QString besideNewer(const QString& path)
{
    return QFileInfo(path).path() + QStringLiteral("/twenty48-format%1.db").arg(schema::format);
}

QStringList spareFilesOf(const QString& path)
{
    QStringList spares = platform::spareFolders();
    for (QString& folder : spares)
        folder += '/' + spareStemOf(path) + QString::number(schema::format) + ".db";
    return spares;
}

std::vector<SideFile> readSideFiles(const QString& path)
{
    std::vector<SideFile> sideFiles;
    for (const QString& file : sideFilesOf(path)) {
        SideFile side{file, nullptr};
        if (attempt("reading a side file", [&] { tryToRead([&] { side.rows = copyToMemory(file); }); }))
            sideFiles.push_back(std::move(side));
    }
    return sideFiles;
}

std::size_t takeInSideFiles(Connection& target, const std::vector<SideFile>& sideFiles)
{
    std::size_t games = 0;
    for (const SideFile& side : sideFiles) {
        if (side.rows)
            games += takeIn(target, *side.rows, isSpareFile(side.path) ? Prefer::Source : Prefer::Target);
    }
    return games;
}

void retire(const std::vector<SideFile>& sideFiles)
{
    for (const SideFile& side : sideFiles) {
        if (side.rows && isSpareFile(side.path))
            files::remove(side.path);
        else
            attempt("setting a side file aside", [&] { files::setAside(side.path, side.path + ".merged"); });
    }
}

} // namespace twenty48::app::recovery
