#include "app/storage/sql/salvage.h"

#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/schema.h"

#include <QTemporaryDir>

#include <limits>

namespace twenty48::app {
namespace {

std::string insertInto(const QString& table, const QString& columns, const char* onConflict)
{
    const QString marks = QStringList(columns.count(',') + 1, "?").join(',');
    return QStringLiteral("INSERT OR %1 INTO %2 (%3) VALUES (%4)").arg(onConflict, table, columns, marks).toStdString();
}

/// Damage can leave a row with a null or a wrong type, which the target refuses.
void insertIfItFits(Connection& target, const std::string& insert, const QVariantList& row)
{
    try {
        target.run(insert, row);
    } catch (const StorageError& error) {
        if (error.kind() != StorageError::Kind::Refused)
            throw;
    }
}

/// A scan stops at a bad page. So this leaps ever further until it is past that, and reads back toward it.
void copyReadableRows(Connection& target, Connection& source, const QString& table)
{
    const QString columns = "rowid," + schema::columnsOf(target, table);
    const std::string insert = insertInto(table, columns, "IGNORE");
    const std::string select = QStringLiteral("SELECT %1 FROM %2 WHERE rowid ").arg(columns, table).toStdString();
    qint64 reached = 0;
    const auto scan = [&](const char* range, const QVariantList& bounds) {
        return tryToRead([&] {
            source.run(select + range, bounds, [&](const QVariantList& row) {
                reached = std::max(reached, row[0].toLongLong());
                insertIfItFits(target, insert, row);
            });
        });
    };
    for (int leap = 0; leap < 63; ++leap) {
        const qint64 before = reached;
        const qint64 landing = before + std::min(qint64{1} << leap, std::numeric_limits<qint64>::max() - before);
        scan("> ? AND rowid < ? ORDER BY rowid DESC", {before, landing});
        if (scan(">= ?", {landing}))
            return;
        if (reached != before)
            leap = -1;
    }
}

/// Gives a file the header of a plain database, which lists no free pages, and keeps only its format version.
void mendHeader(const QString& path)
{
    constexpr qint64 pageSize = 4096;
    QFile file(path);
    QByteArray header = QByteArray("SQLite format 3\0\x10\0\1\1\0\x40\x20\x20", 24).leftJustified(60, 0);
    header[47] = 4; // The schema's layout.
    header[59] = 1; // UTF-8.
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || file.write(header) != header.size() ||
        !file.resize((file.size() / pageSize + 1) * pageSize))
        throw StorageError(StorageError::Kind::Unavailable, file.errorString());
}

std::unique_ptr<Connection> copyFile(const QString& path, Connection::Mode mode)
{
    Connection source(path, mode);
    source.run("PRAGMA writable_schema = ON"); // Lets SQLite read what a cut file still has.
    return copyToMemory(source);
}

/// No play lowers a game's peak or its unaided score, so a copy with more is not merely an older one.
bool hasMore(const GameRow& one, const GameRow& other)
{
    return one.summary.facts.peakScore > other.summary.facts.peakScore ||
           one.summary.facts.unaidedScore > other.summary.facts.unaidedScore;
}

/// True if that added a played game, or moved one on.
bool takeInGame(Connection& target, Connection& source, const GameRow& row, Prefer prefer)
{
    const std::vector<GameRow> known = gameTable::select(target, "id = ?", {integer(row.summary.id)});
    const GameRow* there = known.empty() ? nullptr : &known.front();
    const auto ageOf = [](const GameRow& game) { return std::pair(game.recency, game.summary.facts.peakScore); };
    const bool isLater =
        !there || (prefer == Prefer::Source ? ageOf(row) >= ageOf(*there) : ageOf(row) > ageOf(*there));
    if (!isLater && !hasMore(row, *there))
        return false;
    if (row.isPurged()) {
        if (isLater) {
            target.run("DELETE FROM chunks WHERE game = ?", {integer(row.summary.id)});
            gameTable::saveRow(target, row);
        }
        return false;
    }

    const bool isNews = !there || there->summary.position != row.summary.position;
    std::optional<StoredGame> incoming;
    const bool isWhole = tryToRead([&] { incoming = gameTable::load(source, row); });
    if (!isWhole && !(isNews && tryToRead([&] { incoming = gameTable::lastPositionOf(row); })))
        return false;

    // Where the later copy lacks the other's moves or its best, the other stays too, under another id.
    const auto keepApart = [&](StoredGame earlier, bool holdsBest) {
        earlier.id = GameId{static_cast<qint64>(earlier.id) ^ 1};
        earlier.ranked = earlier.ranked && holdsBest;
        gameTable::save(target, earlier);
    };
    if (!isLater) {
        keepApart(*incoming, true);
    } else {
        if (there && !there->isPurged() && (!isWhole || hasMore(*there, row)))
            keepApart(gameTable::load(target, *there), hasMore(*there, row));
        gameTable::save(target, *incoming);
    }
    return isNews && row.begun && !row.deleted;
}

} // namespace

std::unique_ptr<Connection> copyToMemory(Connection& source)
{
    // The tables tell the format, since its number may be what is damaged.
    int numbered = 0;
    tryToRead([&] { numbered = schema::formatOf(source); });
    const QStringList tables = schema::tablesIn(source);
    if (tables.isEmpty())
        return schema::createInMemory();
    const int found = tables.contains("puzzles") ? std::max(numbered, 3) : tables.contains("notes") ? 2 : 1;

    auto copy = std::make_unique<Connection>(QString(), Connection::Mode::InMemory);
    copy->transact([&] {
        for (const QVariantList& table :
             source.rows("SELECT name, sql FROM sqlite_master WHERE sql LIKE 'CREATE TABLE %'")) {
            if (tryToRead([&] { copy->run(table[1].toString().toStdString()); }))
                copyReadableRows(*copy, source, table[0].toString());
        }
        schema::migrate(*copy, found);
    });
    return copy;
}

std::unique_ptr<Connection> copyToMemory(const QString& path)
{
    const bool hasLog = files::hasLog(path);
    if (files::sizeOf(path) > 0) {
        try {
            return copyFile(path, hasLog ? Connection::Mode::ReadOnly : Connection::Mode::Frozen);
        } catch (const StorageError& error) {
            if (error.kind() == StorageError::Kind::Newer || (!hasLog && !error.mayBeDamage()))
                throw;
        }
    } else if (!hasLog) {
        return schema::createInMemory();
    }

    // A copy of the files is free of locks, and can be mended.
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath("copy.db");
    for (const char* suffix : {"", "-wal", "-journal"}) {
        if (!scratch.isValid() || (files::exists(path + suffix) && !QFile::copy(path + suffix, copy + suffix)))
            throw StorageError(StorageError::Kind::Unavailable, "no temporary copy can be made");
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    mendHeader(copy);
    return copyFile(copy, Connection::Mode::ReadWrite);
}

std::size_t takeIn(Connection& target, Connection& source, Prefer prefer)
{
    const auto readableRows = [&](const QString& query) {
        std::vector<QVariantList> rows;
        tryToRead([&] { rows = source.rows(query.toStdString()); });
        return rows;
    };
    for (const QString& table : schema::tablesIn(*schema::createInMemory())) {
        if (table == "games" || table == "chunks")
            continue;
        const QString columns = schema::columnsOf(target, table);
        const std::string insert = insertInto(table, columns, prefer == Prefer::Source ? "REPLACE" : "IGNORE");
        for (const QVariantList& row : readableRows(QStringLiteral("SELECT %1 FROM %2").arg(columns, table)))
            insertIfItFits(target, insert, row);
    }
    std::size_t added = 0;
    for (const QVariantList& id : readableRows("SELECT id FROM games")) {
        std::vector<GameRow> rows;
        tryToRead([&] { rows = gameTable::select(source, "id = ?", id); });
        for (const GameRow& row : rows)
            added += takeInGame(target, source, row, prefer) ? 1 : 0;
    }
    return added;
}

} // namespace twenty48::app
