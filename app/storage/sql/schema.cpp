#include "app/storage/sql/schema.h"

#include <array>

namespace twenty48::app::schema {
namespace {

constexpr std::array tableDefinitions{
    R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY, rules INTEGER NOT NULL, origin INTEGER NOT NULL, day INTEGER,
        strict INTEGER NOT NULL, ranked INTEGER NOT NULL, started_at INTEGER NOT NULL, played_at INTEGER NOT NULL,
        board BLOB NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, finished INTEGER NOT NULL,
        time_played INTEGER NOT NULL, undos INTEGER NOT NULL, hints INTEGER NOT NULL, autoplayed INTEGER NOT NULL,
        unaided_score INTEGER NOT NULL, peak_score INTEGER NOT NULL, peak_rank INTEGER NOT NULL,
        rehearsed INTEGER NOT NULL, seed INTEGER NOT NULL, touched INTEGER NOT NULL, deleted INTEGER NOT NULL,
        recency INTEGER NOT NULL, revision INTEGER NOT NULL, bookmarks TEXT NOT NULL, milestones TEXT NOT NULL,
        turn_count INTEGER NOT NULL, seal INTEGER NOT NULL))",
    R"(CREATE TABLE chunks (
        game INTEGER NOT NULL, number INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (game, number)))",
    R"(CREATE TABLE reviews (
        game INTEGER PRIMARY KEY, version INTEGER NOT NULL, turns_hash INTEGER NOT NULL, accuracy REAL,
        moves INTEGER NOT NULL, board BLOB NOT NULL, revision INTEGER NOT NULL, verdicts BLOB NOT NULL))",
    R"(CREATE TABLE drill_cards (
        game INTEGER NOT NULL, move INTEGER NOT NULL, board BLOB NOT NULL, verdict BLOB NOT NULL,
        solved INTEGER NOT NULL, tried_at INTEGER NOT NULL, revision INTEGER NOT NULL, PRIMARY KEY (game, move)))",
    R"(CREATE TABLE notes (
        kind TEXT NOT NULL, game INTEGER NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL,
        value TEXT NOT NULL, PRIMARY KEY (kind, game, name)))",
    R"(CREATE TABLE foreign_scores (
        rules INTEGER NOT NULL, score INTEGER NOT NULL, reached_at INTEGER NOT NULL, revision INTEGER NOT NULL,
        PRIMARY KEY (rules, score, reached_at)))",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL, revision INTEGER NOT NULL)",
};

/// A temporary view hides the table of its name. These are the whole migration, too: a rebuild copies from them.
constexpr std::array viewsOfFormat1{
    R"(CREATE TEMP VIEW games AS
        SELECT *, 0 AS rehearsed, played_at AS recency, played_at AS revision, NULL AS seal FROM main.games)",
    R"(CREATE TEMP VIEW reviews AS
        SELECT game, version, turns_hash, accuracy, moves, board, 0 AS revision, verdicts
        FROM main.reviews JOIN main.games ON id = game
        UNION ALL SELECT id, 0, 0, accuracy, moves, board, 0, zeroblob(1) FROM main.games
        WHERE accuracy IS NOT NULL AND id NOT IN (SELECT game FROM main.reviews))",
    "CREATE TEMP VIEW drill_cards AS SELECT *, tried_at AS revision FROM main.drill_cards",
    "CREATE TEMP VIEW notes (kind, game, name, revision, value) AS SELECT 0, 0, 0, 0, 0 WHERE FALSE",
    "CREATE TEMP VIEW foreign_scores AS SELECT *, 0 AS revision FROM main.foreign_scores",
    "CREATE TEMP VIEW settings AS SELECT *, 0 AS revision FROM main.settings",
};

QStringList definitionsIn(Connection& database)
{
    QStringList found;
    try {
        database.run("SELECT sql FROM sqlite_master", {},
                     [&](const Connection::Values& row) { found << row.first().toString(); });
    } catch (const StorageError& error) {
        // Every sound database answers this query.
        if (error.kind() == StorageError::Kind::Refused)
            throw StorageError(StorageError::Kind::Damaged, error.what());
        throw;
    }
    return found;
}

} // namespace

const std::vector<PlainTable>& plainTables()
{
    static const std::vector<PlainTable> tables{{"settings", "name"},
                                                {"foreign_scores", "rules, score, reached_at"},
                                                {"notes", "kind, game, name"},
                                                {"drill_cards", "game, move"},
                                                {"reviews", "game"}};
    return tables;
}

bool isNewer(int found)
{
    constexpr int highestPlausible = 9999;
    return found > version && found <= highestPlausible;
}

void expectKnown(int found)
{
    if (isNewer(found)) {
        throw StorageError(
            StorageError::Kind::Newer,
            QStringLiteral("it is from a newer Twenty48 (format %1; this one reads up to %2)").arg(found).arg(version));
    }
    if (found < 0 || found > version)
        throw StorageError(StorageError::Kind::Damaged, "the format version makes no sense");
}

int versionOf(Connection& database)
{
    const int found = database.value("PRAGMA user_version").toInt();
    expectKnown(found);
    if (found == 0 && !definitionsIn(database).isEmpty())
        throw StorageError(StorageError::Kind::Damaged, "it has tables, but no format version");
    return found;
}

void create(Connection& database)
{
    database.transact([&] {
        for (const char* definition : tableDefinitions)
            database.run(definition);
        database.run("PRAGMA application_id = 0x54573438"); // "TW48"
        database.run("PRAGMA user_version = " + std::to_string(version));
    });
}

void expectTables(Connection& database)
{
    const QStringList found = definitionsIn(database);
    if (!std::ranges::all_of(tableDefinitions, [&](const char* definition) { return found.contains(definition); }))
        throw StorageError(StorageError::Kind::Damaged, "a table is missing or changed");
}

void readAsCurrent(Connection& database)
{
    // Told by the tables, since the version may be what is damaged.
    if (!definitionsIn(database).filter("recency").isEmpty())
        return;
    database.run("PRAGMA temp_store = MEMORY");
    for (const char* view : viewsOfFormat1)
        database.run(view);
}

Revision newestRevision(Connection& database)
{
    // A damaged revision must not use up all the numbers.
    const std::string plausible = " WHERE revision < 1 << 53";
    std::string sql = "SELECT MAX(newest) FROM (SELECT MAX(revision) AS newest FROM games" + plausible;
    for (const PlainTable& table : plainTables())
        sql.append(" UNION ALL SELECT MAX(revision) FROM ").append(table.name).append(plausible);
    return Revision{database.value(sql + ')').toLongLong()};
}

} // namespace twenty48::app::schema
