#include "app/storage/backup.h"

#include "app/storage/game_table.h"
#include "app/storage/schema.h"
#include "app/storage/settings_table.h"

#include <QDateTime>
#include <QFile>

#include <filesystem>
#include <set>

namespace twenty48::app {
namespace {

/// A source of a rescue, in which any query may fail.
class Wreck {
public:
    explicit Wreck(const QString& path)
    {
        try {
            m_database = std::make_unique<Connection>(path, Connection::Mode::ReadOnly);
            // Lets SQLite read the pages that a cut file still has.
            m_database->run("PRAGMA writable_schema = ON");
        } catch (const StorageError&) {
            m_database.reset();
        }
    }

    /// Whatever `read` did before it failed stands.
    bool attempt(const std::function<void(Connection&)>& read)
    {
        try {
            if (m_database)
                read(*m_database);
        } catch (const StorageError& error) {
            if (error.kind() == StorageError::Kind::DiskFull)
                throw;
            return false;
        }
        return m_database != nullptr;
    }

    SharedGame game(SharedGame (*load)(Connection&, GameId), GameId id)
    {
        SharedGame found;
        attempt([&](Connection& database) { found = load(database, id); });
        return found;
    }

private:
    std::unique_ptr<Connection> m_database;
};

void copyAllButGames(Connection& from, Connection& to)
{
    const SettingValues settings = settingsTable::load(from);
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        settingsTable::save(to, setting.key(), setting.value());
    from.run("SELECT rules, score, reached_at FROM foreign_scores", {}, [&](const QSqlQuery& row) {
        to.run("INSERT OR IGNORE INTO foreign_scores VALUES (?, ?, ?)", {row.value(0), row.value(1), row.value(2)});
    });
    from.run("SELECT game, move, board, verdict, solved, tried_at FROM drill_cards", {}, [&](const QSqlQuery& row) {
        to.run("INSERT OR REPLACE INTO drill_cards VALUES (?, ?, ?, ?, ?, ?)",
               {row.value(0), row.value(1), row.value(2), row.value(3), row.value(4), row.value(5)});
    });
}

/// The whole game if either file has it up to date, else its last position, else the older copy.
SharedGame bestCopyOf(GameId id, Wreck& damaged, Wreck& backup)
{
    if (SharedGame whole = damaged.game(gameTable::load, id))
        return whole;
    const SharedGame latest = damaged.game(gameTable::loadLastPosition, id);
    const SharedGame older = backup.game(gameTable::load, id);
    if (older && (!latest || latest->game.facts().peakScore <= older->game.facts().peakScore))
        return older;
    return latest;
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
    QFile::remove(draft);
    try {
        Connection database(databaseFile, Connection::Mode::ReadOnly);
        const QString verdict = database.value("PRAGMA quick_check(1)").toString();
        if (verdict != "ok")
            throw StorageError(StorageError::Kind::Damaged, verdict);
        database.run("VACUUM INTO ?", {draft});
    } catch (const StorageError&) {
        QFile::remove(draft);
        throw;
    }
    std::error_code error;
    std::filesystem::rename(QFile(draft).filesystemFileName(), QFile(target).filesystemFileName(), error);
    if (error)
        throw StorageError(StorageError::Kind::Unavailable, QString::fromStdString(error.message()));
}

QString setAside(const QString& databaseFile)
{
    const QString stem = databaseFile + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString aside = stem;
    for (int copy = 2; QFile::exists(aside); ++copy)
        aside = stem + '-' + QString::number(copy);
    if (QFile file(databaseFile); !file.rename(aside))
        throw StorageError(StorageError::Kind::Unavailable, file.errorString());
    QFile::rename(databaseFile + "-wal", aside + "-wal");
    QFile::remove(databaseFile + "-shm");
    return aside;
}

void rescue(Connection& fresh, const QString& damagedFile, const QString& backupFile)
{
    Wreck damaged(damagedFile);
    Wreck backup(backupFile);
    fresh.transact([&] {
        std::set<GameId> ids;
        const auto collect = [&](const QSqlQuery& row) { ids.insert(GameId{row.value(0).toLongLong()}); };
        for (Wreck* source : {&backup, &damaged}) {
            source->attempt([&](Connection& from) { copyAllButGames(from, fresh); });
            // From both ends and by another table, to get past a bad page in the middle.
            for (const char* sql :
                 {"SELECT id FROM games", "SELECT id FROM games ORDER BY id DESC", "SELECT DISTINCT game FROM chunks"})
                source->attempt([&](Connection& from) { from.run(sql, {}, collect); });
        }
        for (const GameId id : ids) {
            if (const SharedGame stored = bestCopyOf(id, damaged, backup)) {
                stored->savedTurns.reset();
                gameTable::save(fresh, *stored);
            }
        }
    });
}

} // namespace twenty48::app
