#include "app/storage/schema.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <array>
#include <span>

namespace twenty48::app {
namespace {

constexpr std::array version1{
    R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY, rules INTEGER NOT NULL, origin INTEGER NOT NULL, day INTEGER,
        strict INTEGER NOT NULL, ranked INTEGER NOT NULL, started_at INTEGER NOT NULL, played_at INTEGER NOT NULL,
        board BLOB NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, finished INTEGER NOT NULL,
        time_played INTEGER NOT NULL, undos INTEGER NOT NULL, hints INTEGER NOT NULL, autoplayed INTEGER NOT NULL,
        unaided_score INTEGER NOT NULL, peak_score INTEGER NOT NULL, peak_rank INTEGER NOT NULL, accuracy REAL,
        seed INTEGER NOT NULL, turn_count INTEGER NOT NULL, touched INTEGER NOT NULL, deleted INTEGER NOT NULL,
        bookmarks TEXT NOT NULL, milestones TEXT NOT NULL))",
    R"(CREATE TABLE chunks (
        game INTEGER NOT NULL, number INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (game, number)))",
    R"(CREATE TABLE reviews (
        game INTEGER PRIMARY KEY, version INTEGER NOT NULL, turns_hash INTEGER NOT NULL, verdicts BLOB NOT NULL))",
    R"(CREATE TABLE drill_cards (
        game INTEGER NOT NULL, move INTEGER NOT NULL, board BLOB NOT NULL, verdict BLOB NOT NULL,
        solved INTEGER NOT NULL DEFAULT 0, tried_at INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (game, move)))",
    R"(CREATE TABLE foreign_scores (
        rules INTEGER NOT NULL, score INTEGER NOT NULL, reached_at INTEGER NOT NULL,
        PRIMARY KEY (rules, score, reached_at)))",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "PRAGMA application_id = 0x54573438", // "TW48"
    "PRAGMA user_version = 1",
};

/// Entry N takes a database from version N to N + 1. Released entries never change.
constexpr std::array<std::span<const char* const>, 1> migrations{version1};

void refuseIfNewer(int version)
{
    constexpr int highestPlausible = 9999;
    if (version < 0 || version > highestPlausible)
        throw StorageError(StorageError::Kind::Damaged, "the format version makes no sense");
    if (version > currentSchemaVersion()) {
        throw StorageError(StorageError::Kind::Newer,
                           QStringLiteral("it is from a newer Twenty48 (format %1; this one reads up to %2)")
                               .arg(version)
                               .arg(currentSchemaVersion()));
    }
}

/// Read by hand, because merely closing a connection may rewrite the file.
int versionInFileHeader(const QString& path)
{
    constexpr int versionOffset = 60;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(versionOffset + 4) : QByteArray();
    if (header.size() < versionOffset + 4 || !header.startsWith("SQLite format 3"))
        return 0;
    return qFromBigEndian<qint32>(header.constData() + versionOffset);
}

} // namespace

int currentSchemaVersion()
{
    return static_cast<int>(migrations.size());
}

QString databasePath(const QString& dataFolder)
{
    return QDir(dataFolder).absoluteFilePath("twenty48.db");
}

int schemaVersionOf(Connection& database)
{
    const int version = database.value("PRAGMA user_version").toInt();
    refuseIfNewer(version);
    return version;
}

std::unique_ptr<Connection> openForWriting(const QString& path)
{
    refuseIfNewer(versionInFileHeader(path));
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto database = std::make_unique<Connection>(path, Connection::Mode::ReadWrite);
    const int found = schemaVersionOf(*database);
    // A new file holds nothing to lose, so the first launch does not wait for the disk.
    if (found == 0)
        database->run("PRAGMA synchronous = OFF");
    database->run("PRAGMA journal_mode = WAL");
    for (int version = found; version < currentSchemaVersion(); ++version) {
        database->transact([&] {
            for (const char* statement : migrations[version])
                database->run(statement);
        });
    }
    database->run("PRAGMA synchronous = NORMAL");
    // A checkpoint waits for the disk, so the library does them on another thread. This is only a backstop.
    database->run("PRAGMA wal_autocheckpoint = 8000");
    return database;
}

} // namespace twenty48::app
