#include "app/storage/sql/merge.h"

#include "app/storage/sql/game_copies.h"
#include "app/storage/sql/schema.h"
#include "app/storage/sql/settings_table.h"
#include "app/storage/sql/sources.h"

#include <set>

namespace twenty48::app {
namespace {

/// Takes a row of `table` unless the one there is as new. OR IGNORE drops a row that damage has left with a null.
std::string insertIfNewer(Connection& target, const schema::PlainTable& table)
{
    QStringList marks;
    QStringList updates;
    target.run("SELECT name FROM pragma_table_info(?)", {QString::fromStdString(table.name)},
               [&](const Connection::Values& column) {
                   marks << "?";
                   updates << QStringLiteral("%1 = excluded.%1").arg(column.first().toString());
               });
    return QStringLiteral("INSERT OR IGNORE INTO %1 VALUES (%2) "
                          "ON CONFLICT (%3) DO UPDATE SET %4 WHERE excluded.revision > revision")
        .arg(table.name.c_str(), marks.join(", "), table.key.c_str(), updates.join(", "))
        .toStdString();
}

void mergePlainTable(Connection& target, Connection& source, const schema::PlainTable& table)
{
    const std::string insert = insertIfNewer(target, table);
    const qsizetype columns = std::ranges::count(insert, '?');
    std::exception_ptr writeFailure; // It must not pass for damage to the source.
    tryToRead([&] {
        source.run("SELECT * FROM " + table.name, {}, [&](const Connection::Values& row) {
            try {
                if (!writeFailure && row.size() == columns)
                    target.run(insert, row);
            } catch (const StorageError&) {
                writeFailure = std::current_exception();
            }
        });
    });
    if (writeFailure)
        std::rethrow_exception(writeFailure);
}

std::set<GameId> gamesIn(std::span<Connection* const> sources)
{
    std::set<GameId> ids;
    for (Connection* source : sources) {
        // From both ends and by another table, to get past a bad page in the middle.
        for (const char* sql :
             {"SELECT id FROM games", "SELECT id FROM games ORDER BY id DESC", "SELECT DISTINCT game FROM chunks"}) {
            tryToRead([&] {
                source->run(sql, {}, [&](const Connection::Values& row) { ids.insert(GameId{row[0].toLongLong()}); });
            });
        }
    }
    return ids;
}

} // namespace

std::size_t merge(Connection& target, std::span<Connection* const> sources)
{
    std::size_t changed = 0;
    target.transact([&] {
        for (Connection* source : sources) {
            for (const schema::PlainTable& table : schema::plainTables())
                mergePlainTable(target, *source, table);
        }
        for (const GameId id : gamesIn(sources))
            changed += mergeCopiesOf(id, target, sources) ? 1 : 0;
        gameTable::eraseUnplayed(target, settingsTable::currentGame(target));
    });
    return changed;
}

} // namespace twenty48::app
