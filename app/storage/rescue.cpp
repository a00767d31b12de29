#include "app/storage/rescue.h"

#include "app/storage/game_table.h"

#include <QSqlRecord>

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

    /// As many as could be read before the query failed.
    QList<QVariantList> rows(const char* sql)
    {
        QList<QVariantList> found;
        attempt([&] {
            m_database->run(sql, {}, [&](const QSqlQuery& row) {
                QVariantList& values = found.emplace_back();
                for (int column = 0, count = row.record().count(); column < count; ++column)
                    values << row.value(column);
            });
        });
        return found;
    }

    SharedGame game(SharedGame (*load)(Connection&, GameId), GameId id)
    {
        SharedGame found;
        attempt([&] { found = load(*m_database, id); });
        return found;
    }

private:
    void attempt(const std::function<void()>& read)
    {
        try {
            if (m_database)
                read();
        } catch (const StorageError&) {
            return; // Whatever was read before the failure stands.
        }
    }

    std::unique_ptr<Connection> m_database;
};

void copyAllButGames(Wreck& from, Connection& to)
{
    // OR IGNORE drops a row that damage has left with a null.
    constexpr auto tables = std::to_array<std::pair<const char*, const char*>>({
        {"SELECT name, value FROM settings", "INSERT OR IGNORE INTO settings VALUES (?, ?)"},
        {"SELECT rules, score, reached_at FROM foreign_scores",
         "INSERT OR IGNORE INTO foreign_scores VALUES (?, ?, ?)"},
        {"SELECT game, version, turns_hash, verdicts FROM reviews",
         "INSERT OR IGNORE INTO reviews VALUES (?, ?, ?, ?)"},
        {"SELECT game, move, board, verdict, solved, tried_at FROM drill_cards",
         "INSERT OR IGNORE INTO drill_cards VALUES (?, ?, ?, ?, ?, ?)"},
    });
    for (const auto& [select, insert] : tables) {
        for (const QVariantList& row : from.rows(select))
            to.run(insert, row);
    }
}

/// The whole game if either file has it up to date. Else its last position, and the older copy for the sake of its
/// moves.
std::vector<SharedGame> bestCopiesOf(GameId id, Wreck& damaged, Wreck& backup)
{
    if (const SharedGame whole = damaged.game(gameTable::load, id))
        return {whole};
    const SharedGame latest = damaged.game(gameTable::loadLastPosition, id);
    const SharedGame older = backup.game(gameTable::load, id);
    if (!latest || !older)
        return {latest ? latest : older};
    if (older->game.board() == latest->game.board() && older->game.score() == latest->game.score())
        return {older};

    const auto earlier = std::make_shared<StoredGame>(older->record());
    earlier->ranked = false;
    earlier->touched = older->touched;
    earlier->deleted = latest->deleted;
    return {latest, earlier->touched ? earlier : nullptr};
}

} // namespace

void rescue(Connection& fresh, const QString& damagedFile, const QString& backupFile)
{
    Wreck damaged(damagedFile);
    Wreck backup(backupFile);
    fresh.transact([&] {
        std::set<GameId> ids;
        for (Wreck* source : {&damaged, &backup}) {
            copyAllButGames(*source, fresh);
            // From both ends and by another table, to get past a bad page in the middle.
            for (const char* sql : {"SELECT id FROM games", "SELECT id FROM games ORDER BY id DESC",
                                    "SELECT DISTINCT game FROM chunks"}) {
                for (const QVariantList& row : source->rows(sql))
                    ids.insert(GameId{row.first().toLongLong()});
            }
        }
        for (const GameId id : ids) {
            for (const SharedGame& stored : bestCopiesOf(id, damaged, backup)) {
                if (stored) {
                    stored->savedTurns.reset();
                    gameTable::save(fresh, *stored);
                }
            }
        }
    });
}

} // namespace twenty48::app
