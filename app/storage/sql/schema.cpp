#include "app/storage/sql/schema.h"

#include <algorithm>
#include <array>

namespace twenty48::app::schema {
namespace {

/// Format 3. A new database starts with these, and then takes the later migrations. docs/storage.md explains them.
constexpr const char* createTables = R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, rules TEXT NOT NULL, origin INTEGER NOT NULL, day INTEGER,
        strict INTEGER NOT NULL, ranked INTEGER NOT NULL, started_at INTEGER NOT NULL, played_at INTEGER NOT NULL,
        board BLOB NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, finished INTEGER NOT NULL,
        time_played INTEGER NOT NULL, undos INTEGER NOT NULL, hints INTEGER NOT NULL, autoplayed INTEGER NOT NULL,
        unaided_score INTEGER NOT NULL, peak_score INTEGER NOT NULL, peak_rank INTEGER NOT NULL,
        repeated_seed INTEGER NOT NULL, seed INTEGER NOT NULL, begun INTEGER NOT NULL, deleted INTEGER NOT NULL,
        recency INTEGER NOT NULL, bookmarks TEXT NOT NULL, milestones TEXT NOT NULL, turn_count INTEGER NOT NULL,
        on_time_in INTEGER);
    CREATE TABLE IF NOT EXISTS chunks (
        game INTEGER NOT NULL, number INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (game, number));
    CREATE TABLE reviews (
        game INTEGER PRIMARY KEY, version INTEGER NOT NULL, renewing INTEGER NOT NULL, turns_hash INTEGER NOT NULL,
        accuracy REAL, moves INTEGER NOT NULL, board BLOB NOT NULL, verdicts BLOB NOT NULL);
    CREATE TABLE puzzles (
        game INTEGER NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, solved INTEGER NOT NULL,
        tried_at INTEGER NOT NULL, rules TEXT NOT NULL, board TEXT NOT NULL, version INTEGER, verdict BLOB,
        details TEXT, PRIMARY KEY (game, name));
    CREATE TABLE claims (game INTEGER PRIMARY KEY, own INTEGER NOT NULL);
    CREATE TABLE notes (
        kind TEXT NOT NULL, game INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (kind, game, name));
    CREATE TABLE foreign_scores (
        rules TEXT NOT NULL, score INTEGER NOT NULL, reached_at INTEGER NOT NULL,
        PRIMARY KEY (rules, score, reached_at));
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    PRAGMA application_id = 0x54573438)"; // "TW48"

/// Format 1 kept a game's accuracy in its row, even if the review itself was gone.
QString toFormat2()
{
    return R"(
    ALTER TABLE games ADD rehearsed DEFAULT 0;
    ALTER TABLE games ADD recency;
    UPDATE games SET recency = played_at;
    INSERT OR IGNORE INTO reviews SELECT id, 0, 0, zeroblob(1) FROM games WHERE accuracy IS NOT NULL;
    ALTER TABLE reviews ADD accuracy;
    ALTER TABLE reviews ADD moves;
    ALTER TABLE reviews ADD board;
    UPDATE reviews SET (accuracy, moves, board) = (SELECT accuracy, moves, board FROM games WHERE id = game);
    CREATE TABLE notes (kind, game, name, value))";
}

/// Format 2 packed the rules into decimal digits, marked a review in renewal by a negative version, ended a card's
/// verdict with its version, kept claims and missed puzzles as notes, and counted streaks in UTC.
QString toFormat3()
{
    const QString rules =
        "printf('%dx%d fours=%d spawn=%d scoring=%d goal=%d', rules / 100000000, "
        "rules / 10000000 % 10, rules / 10000 % 1000, rules / 1000 % 10, rules / 100 % 10, rules % 100)";
    return QStringLiteral(R"(
    ALTER TABLE games RENAME TO old_games;
    ALTER TABLE reviews RENAME TO old_reviews;
    ALTER TABLE notes RENAME TO old_notes;
    ALTER TABLE foreign_scores RENAME TO old_scores;
    ALTER TABLE settings RENAME TO old_settings;
    {tables};
    INSERT OR IGNORE INTO games SELECT id, {rules}, origin, day, strict, ranked, started_at, played_at, board, score,
        moves, finished, time_played, undos, hints, autoplayed, unaided_score, peak_score, peak_rank, rehearsed, seed,
        touched, deleted, recency, bookmarks, milestones, turn_count, iif(day = started_at / 86400000, -1440, NULL)
        FROM old_games;
    INSERT OR IGNORE INTO reviews
        SELECT game, abs(version), version < 0, turns_hash, accuracy, moves, board, verdicts FROM old_reviews;
    INSERT OR IGNORE INTO puzzles SELECT game, move, 'mistake', solved, tried_at, rules, lower(hex(drill_cards.board)),
        IFNULL(unicode(CAST(substr(verdict, 28) AS TEXT)), 0), substr(verdict, 1, 27), NULL
        FROM drill_cards JOIN games ON id = game;
    DELETE FROM old_notes WHERE NOT json_valid(value);
    INSERT OR IGNORE INTO puzzles
        SELECT 0, kind || ' ' || board, kind, json_extract(note, '$.solved'), json_extract(note, '$.triedAt'),
            printf('%dx%d fours=%d spawn=1 scoring=0 goal=%d', height, length(board) / 2 / height,
                   IFNULL(json_extract(note, '$.fours'), 10), IFNULL(json_extract(note, '$.goal'), 11)),
            board, NULL, NULL, json_remove(note, '$.board', '$.solved', '$.triedAt', '$.order', '$.rows', '$.goal', '$.fours')
        FROM (SELECT value AS note, iif(kind = 'missed-puzzle', 'generated', 'endgame') AS kind,
                  IFNULL(json_extract(value, '$.rows'), 4) AS height,
                  (SELECT group_concat(printf('%02x', atom), '') FROM json_each(old_notes.value, '$.board')) AS board
              FROM old_notes WHERE kind IN ('missed-puzzle', 'endgame-mistake'))
        ORDER BY json_extract(note, '$.order');
    INSERT OR IGNORE INTO claims SELECT game, value <> '{}' FROM old_notes WHERE kind = 'own-game' AND typeof(game) = 'integer';
    INSERT OR IGNORE INTO notes SELECT kind, game, name, value FROM old_notes
        WHERE kind NOT IN ('missed-puzzle', 'endgame-mistake', 'own-game');
    INSERT OR IGNORE INTO foreign_scores SELECT {rules}, score, reached_at FROM old_scores;
    INSERT OR IGNORE INTO settings SELECT name, value FROM old_settings;
    DROP TABLE old_games;
    DROP TABLE old_reviews;
    DROP TABLE drill_cards;
    DROP TABLE old_notes;
    DROP TABLE old_scores;
    DROP TABLE old_settings)")
        .replace("{tables}", createTables)
        .replace("{rules}", rules);
}

/// The first leads from format 1. A released one never changes.
constexpr std::array migrations{toFormat2, toFormat3};
static_assert(migrations.size() + 1 == format);

} // namespace

int formatOf(Connection& database)
{
    constexpr int highestPlausible = 9999;
    const int found = database.value("PRAGMA user_version").toInt();
    if (found < 0 || found > highestPlausible || (found == 0 && !tablesIn(database).isEmpty()))
        throw StorageError(StorageError::Kind::Damaged, "the format version makes no sense");
    if (found > format) {
        throw StorageError(
            StorageError::Kind::Newer,
            QStringLiteral("it is from a newer Twenty48 (format %1; this one reads up to %2)").arg(found).arg(format));
    }
    return found;
}

void migrate(Connection& database, int from)
{
    if (from == 0) {
        database.runScript(createTables);
        from = 3;
    }
    for (; from < format; ++from)
        database.runScript(migrations[from - 1]());
    database.run("PRAGMA user_version = " + std::to_string(format));
}

std::unique_ptr<Connection> createInMemory()
{
    auto database = std::make_unique<Connection>(QString(), Connection::Mode::InMemory);
    migrate(*database, 0);
    return database;
}

QStringList tablesIn(Connection& database)
{
    QStringList tables;
    for (const QVariantList& row : database.rows("SELECT name FROM sqlite_master WHERE type = 'table'"))
        tables << row[0].toString();
    return tables;
}

QString columnsOf(Connection& database, const QString& table)
{
    return database.value("SELECT group_concat(name) FROM pragma_table_info(?)", {table}).toString();
}

bool isComplete(Connection& database)
{
    const std::unique_ptr<Connection> model = createInMemory();
    return std::ranges::all_of(
        tablesIn(*model), [&](const QString& table) { return columnsOf(database, table) == columnsOf(*model, table); });
}

} // namespace twenty48::app::schema
