#include "app/storage/sql/game_table.h"

#include "app/storage/sql/blobs.h"
#include "engine/input_error.h"

#include <QStringList>

namespace twenty48::app {
namespace {

using Values = Connection::Values;

/// In the order of `columnsOf` and `rowOf`.
constexpr const char* gameColumns =
    "id, rules, origin, day, strict, ranked, started_at, played_at, board, score, moves, finished, time_played, undos, "
    "hints, autoplayed, unaided_score, peak_score, peak_rank, repeated_seed, seed, begun, deleted, recency, bookmarks, "
    "milestones, turn_count, on_time_in";

Values columnsOf(const GameRow& row)
{
    const GameSummary& game = row.summary;
    const Facts& facts = game.facts;
    // clang-format off
    return {
        integer(game.id), blobs::fromRules(game.rules), integer(game.origin),
        game.day ? integer(game.day->time_since_epoch().count()) : QVariant(), game.strict, game.ranked,
        integer(game.startedAt.time_since_epoch().count()), integer(game.playedAt.time_since_epoch().count()),
        blobs::fromBoard(game.position.board), integer(game.position.score.points()), integer(game.moves), game.over,
        integer(facts.timePlayed.count()), integer(facts.undos), integer(facts.hints), integer(facts.autoplayed),
        integer(facts.unaidedScore.points()), integer(facts.peakScore.points()), facts.peakTile.rank(), facts.seedRepeated,
        integer(row.seed), row.begun, row.deleted, integer(row.recency), row.bookmarks, row.milestones,
        integer(row.turnCount), game.onTimeIn ? integer(game.onTimeIn->count()) : QVariant()};
    // clang-format on
}

GameRow rowOf(const Values& columns)
{
    auto next = columns.begin();
    const auto number = [&] { return next++->toLongLong(); };
    const auto count = [&] { return static_cast<std::size_t>(number()); };
    const auto flag = [&] { return number() != 0; };
    const auto score = [&] { return Score(static_cast<std::uint64_t>(number())); };

    GameRow row;
    GameSummary& game = row.summary;
    game.id = GameId{number()};
    game.rules = blobs::toRules(next++->toString());
    game.origin = static_cast<Origin>(number() & 3);
    if (const QVariant& day = *next++; !day.isNull())
        game.day = std::chrono::sys_days(std::chrono::days(day.toInt()));
    game.strict = flag();
    game.ranked = flag();
    game.startedAt = Timestamp(Duration(number()));
    game.playedAt = Timestamp(Duration(number()));
    game.position.board = blobs::toBoard(next++->toByteArray(), game.rules.size);
    game.position.score = score();
    game.moves = count();
    game.over = flag();
    game.facts = {.timePlayed = Duration(number()),
                  .undos = count(),
                  .hints = count(),
                  .autoplayed = count(),
                  .unaidedScore = score(),
                  .peakScore = score(),
                  .peakTile = Tile::fromRank(static_cast<int>(std::clamp<qint64>(number(), 1, Tile::maxRank))),
                  .seedRepeated = flag()};
    row.seed = Seed{static_cast<std::uint64_t>(number())};
    row.begun = flag();
    row.deleted = flag();
    row.recency = Recency{number()};
    row.bookmarks = next++->toString();
    row.milestones = next++->toString();
    row.turnCount = count();
    if (!next->isNull())
        game.onTimeIn = std::chrono::minutes(next->toInt());
    return row;
}

/// Turns the engine's refusal of a stored game into damage.
StoredGame storedFrom(const GameRow& row, const std::function<Game()>& makeGame)
{
    try {
        StoredGame stored(Record{makeGame()});
        stored.game.setFacts(row.summary.facts);
        stored.id = row.summary.id;
        stored.startedAt = row.summary.startedAt;
        stored.playedAt = row.summary.playedAt;
        stored.recency = row.recency;
        stored.milestones = blobs::toMilestones(row.milestones);
        stored.onTimeIn = row.summary.onTimeIn;
        stored.ranked = row.summary.ranked;
        stored.begun = row.begun;
        stored.deleted = row.deleted;
        return stored;
    } catch (const InputError& error) {
        throw StorageError(StorageError::Kind::Damaged, error.what());
    }
}

Game readTurns(Connection& database, const GameRow& row)
{
    const GameSummary& summary = row.summary;
    std::vector<Turn> turns;
    std::vector<Position> checkpoints;
    // Bounded, in case the count is what is damaged. The spare room keeps the next moves from copying every turn.
    turns.reserve(std::min<std::size_t>(row.turnCount + row.turnCount / 2, 1U << 24));
    database.run("SELECT data FROM chunks WHERE game = ? ORDER BY number", {integer(summary.id)},
                 [&](const Values& chunk) {
                     checkpoints.push_back(blobs::toChunk(chunk.first().toByteArray(), summary.rules.size, turns));
                 });
    if (checkpoints.empty() || turns.size() != row.turnCount)
        throw StorageError(StorageError::Kind::Damaged, "some of a game's moves are missing");
    const Setup setup{summary.rules, row.seed, checkpoints.front(), summary.origin, summary.day, summary.strict};
    Game game = Game::restore(setup, std::move(turns), std::move(checkpoints), summary.moves, summary.facts);
    if (Position{game.board(), game.score()} != summary.position)
        throw StorageError(StorageError::Kind::Damaged, "a game's moves do not lead to its board");
    return game;
}

/// From the end back to the first chunk that is stored already. So nobody has to keep track of what changed.
void saveTurns(Connection& database, GameId id, const Game& game)
{
    const std::span<const Position> checkpoints = game.checkpoints();
    database.run("DELETE FROM chunks WHERE game = ? AND number >= ?", {integer(id), integer(checkpoints.size())});
    for (std::size_t number = checkpoints.size(); number-- > 0;) {
        const std::span<const Turn> rest = game.turns().subspan(number * Game::checkpointInterval);
        const std::span<const Turn> turns = rest.first(std::min(rest.size(), Game::checkpointInterval));
        const bool changed = database.changes(
            "INSERT INTO chunks VALUES (?, ?, ?) "
            "ON CONFLICT (game, number) DO UPDATE SET data = excluded.data WHERE data <> excluded.data",
            {integer(id), integer(number), blobs::fromChunk(checkpoints[number], turns)});
        if (!changed && !turns.empty()) // Two lines can meet at a checkpoint, but not in their turns' times.
            return;
    }
}

} // namespace

namespace gameTable {

std::vector<GameRow> select(Connection& database, std::string_view condition, const Values& values)
{
    std::vector<GameRow> rows;
    database.run((std::string("SELECT ") + gameColumns + " FROM games WHERE ").append(condition), values,
                 [&](const Values& columns) { rows.push_back(rowOf(columns)); });
    return rows;
}

StoredGame load(Connection& database, const GameRow& row)
{
    StoredGame stored = storedFrom(row, [&] { return readTurns(database, row); });
    stored.bookmarks = blobs::toBookmarks(row.bookmarks);
    return stored;
}

StoredGame lastPositionOf(const GameRow& row)
{
    const GameSummary& summary = row.summary;
    return storedFrom(row, [&] {
        return Game({summary.rules, row.seed, summary.position, Origin::Branch, std::nullopt, summary.strict});
    });
}

void save(Connection& database, const StoredGame& stored)
{
    saveRow(database, {stored.summary(), stored.game.setup().seed, stored.begun, stored.deleted, stored.recency,
                       blobs::fromBookmarks(stored.bookmarks), blobs::fromMilestones(stored.milestones),
                       stored.game.turns().size()});
    saveTurns(database, stored.id, stored.game);
}

void saveRow(Connection& database, const GameRow& row)
{
    const Values columns = columnsOf(row);
    static const std::string insert = std::string("INSERT OR REPLACE INTO games (") + gameColumns + ") VALUES (" +
                                      QStringList(columns.size(), "?").join(',').toStdString() + ')';
    database.run(insert, columns);
}

void purgeDeleted(Connection& database)
{
    for (const std::string table : {"chunks", "reviews", "puzzles", "claims", "notes"})
        database.run("DELETE FROM " + table + " WHERE game IN (SELECT id FROM games WHERE deleted)");
    database.run("UPDATE games SET turn_count = 0 WHERE deleted AND turn_count > 0");
}

GameId current(Connection& database)
{
    return GameId{database.value("SELECT value FROM settings WHERE name = 'current-game'").toLongLong()};
}

std::size_t count(Connection& database)
{
    return database
        .value("SELECT COUNT(*) FROM games WHERE NOT deleted AND (begun OR id = ?)", {integer(current(database))})
        .toULongLong();
}

Bests bests(Connection& database, const Rules& rules, GameId except)
{
    Bests found;
    const QString key = blobs::fromRules(rules);
    database.run("SELECT MAX(unaided_score), "
                 "MAX(CASE WHEN undos + hints + autoplayed + repeated_seed > 0 AND autoplayed * 10 <= moves "
                 "THEN peak_score END) "
                 "FROM games WHERE rules = ? AND ranked AND id <> ? "
                 "UNION ALL SELECT MAX(score), 0 FROM foreign_scores WHERE rules = ?",
                 {key, integer(except), key}, [&](const Values& row) {
                     found.unaided = std::max(found.unaided, Score(row[0].toULongLong()));
                     found.assisted = std::max(found.assisted, Score(row[1].toULongLong()));
                 });
    return found;
}

} // namespace gameTable
} // namespace twenty48::app
