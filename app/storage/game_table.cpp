#include "app/storage/game_table.h"

#include "app/storage/blobs.h"
#include "engine/input_error.h"

#include <map>

namespace twenty48::app::gameTable {
namespace {

#define SUMMARY_COLUMNS                                                                                                \
    "id, rules, origin, day, strict, ranked, started_at, played_at, board, score, moves, finished, time_played, "      \
    "undos, hints, autoplayed, unaided_score, peak_score, peak_rank, accuracy"
#define ALL_COLUMNS SUMMARY_COLUMNS ", seed, turn_count, touched, deleted, bookmarks, milestones"

template <typename Number>
QVariant integer(Number number)
{
    return QVariant::fromValue(static_cast<qint64>(number));
}

/// Takes a row's columns in order.
class Columns {
public:
    explicit Columns(const QSqlQuery& row) : m_row(row) {}

    QVariant next() { return m_row.value(m_column++); }
    qint64 number() { return next().toLongLong(); }
    std::size_t count() { return static_cast<std::size_t>(number()); }
    bool flag() { return number() != 0; }
    Score score() { return Score(static_cast<std::uint64_t>(number())); }

private:
    const QSqlQuery& m_row;
    int m_column = 0;
};

GameSummary readSummary(Columns& row)
{
    GameSummary game;
    game.id = GameId{row.number()};
    game.rules = blobs::toRules(row.number());
    game.origin = static_cast<Origin>(row.number() & 3);
    if (const QVariant day = row.next(); !day.isNull())
        game.day = std::chrono::sys_days(std::chrono::days(day.toInt()));
    game.strict = row.flag();
    game.ranked = row.flag();
    game.startedAt = Timestamp(Duration(row.number()));
    game.playedAt = Timestamp(Duration(row.number()));
    game.position.board = blobs::toBoard(row.next().toByteArray(), game.rules.size);
    game.position.score = row.score();
    game.moves = row.count();
    game.over = row.flag();
    game.facts = {.timePlayed = Duration(row.number()),
                  .undos = row.count(),
                  .hints = row.count(),
                  .autoplayed = row.count(),
                  .unaidedScore = row.score(),
                  .peakScore = row.score(),
                  .peakTile = Tile::fromRank(static_cast<int>(std::clamp<qint64>(row.number(), 1, Tile::maxRank)))};
    if (const QVariant accuracy = row.next(); !accuracy.isNull())
        game.accuracy = accuracy.toDouble();
    return game;
}

/// Each version of the coach has its own scale, so an accuracy counts only beside a review by this one.
void dropOutdatedAccuracy(Connection& database, GameId id, std::optional<double>& accuracy)
{
    try {
        if (accuracy &&
            database.value("SELECT version FROM reviews WHERE game = ?", {integer(id)}).toInt() != coach::reviewVersion)
            accuracy.reset();
    } catch (const StorageError&) {
        accuracy.reset(); // An unreadable review must not cost a repair the game itself.
    }
}

Game readTurns(Connection& database, const GameSummary& summary, Setup setup, std::size_t turnCount)
{
    std::vector<Turn> turns;
    std::vector<Position> checkpoints;
    // Bounded, in case the count is what is damaged. The spare room keeps the next moves from copying every turn.
    turns.reserve(std::min<std::size_t>(turnCount + turnCount / 2, 1U << 24));
    database.run("SELECT data FROM chunks WHERE game = ? ORDER BY number", {integer(summary.id)},
                 [&](const QSqlQuery& row) {
                     checkpoints.push_back(blobs::toChunk(row.value(0).toByteArray(), summary.rules.size, turns));
                 });
    if (checkpoints.empty() || turns.size() != turnCount)
        throw StorageError(StorageError::Kind::Damaged, "some of a game's moves are missing");
    setup.start = checkpoints.front();
    Game game = Game::restore(setup, std::move(turns), std::move(checkpoints), summary.moves, summary.facts);
    if (Position{game.board(), game.score()} != summary.position)
        throw StorageError(StorageError::Kind::Damaged, "a game's moves do not lead to its board");
    return game;
}

enum class Depth : std::uint8_t { WithTurns, LastPositionOnly };

SharedGame readGame(Connection& database, Columns row, Depth depth)
{
    const GameSummary summary = readSummary(row);
    Setup setup{summary.rules,    Seed{static_cast<std::uint64_t>(row.number())},
                summary.position, summary.origin,
                summary.day,      summary.strict};
    const std::size_t turnCount = row.count();
    const bool touched = row.flag();
    const bool deleted = row.flag();
    const bool purged = deleted && turnCount == 0;
    const bool withTurns = depth == Depth::WithTurns && !purged;
    if (!withTurns) { // It now starts from a board that no seed deals.
        setup.origin = Origin::Branch;
        setup.day.reset();
    }

    auto stored =
        std::make_shared<StoredGame>(Record{withTurns ? readTurns(database, summary, setup, turnCount) : Game(setup)});
    stored->game.setFacts(summary.facts);
    stored->id = summary.id;
    stored->startedAt = summary.startedAt;
    stored->playedAt = summary.playedAt;
    stored->accuracy = summary.accuracy;
    dropOutdatedAccuracy(database, stored->id, stored->accuracy);
    stored->ranked = summary.ranked;
    stored->touched = touched;
    stored->deleted = deleted;
    const QString bookmarks = row.next().toString();
    stored->milestones = blobs::toMilestones(row.next().toString());
    if (withTurns) {
        stored->bookmarks = blobs::toBookmarks(bookmarks);
        stored->savedTurns = turnCount;
    }
    return stored;
}

SharedGame loadTo(Connection& database, GameId id, Depth depth)
{
    SharedGame stored;
    try {
        database.run("SELECT " ALL_COLUMNS " FROM games WHERE id = ?", {integer(id)},
                     [&](const QSqlQuery& row) { stored = readGame(database, Columns(row), depth); });
    } catch (const InputError& error) {
        throw StorageError(StorageError::Kind::Damaged, error.what());
    }
    return stored;
}

std::vector<GameSummary> summaries(Connection& database, const char* sql)
{
    std::vector<GameSummary> games;
    database.run(sql, {}, [&](const QSqlQuery& row) {
        Columns columns(row);
        GameSummary& game = games.emplace_back(readSummary(columns));
        dropOutdatedAccuracy(database, game.id, game.accuracy);
    });
    return games;
}

std::optional<GameId> idIn(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(GameId{value.toLongLong()});
}

void saveTurns(Connection& database, const StoredGame& stored)
{
    const std::span<const Turn> turns = stored.game.turns();
    const std::span<const Position> checkpoints = stored.game.checkpoints();
    for (std::size_t number = stored.savedTurns.value_or(0) / Game::checkpointInterval; number < checkpoints.size();
         ++number) {
        const std::span<const Turn> rest = turns.subspan(number * Game::checkpointInterval);
        database.run(
            "INSERT INTO chunks VALUES (?, ?, ?) ON CONFLICT (game, number) DO UPDATE SET data = excluded.data",
            {integer(stored.id), integer(number),
             blobs::fromChunk(checkpoints[number], rest.first(std::min(rest.size(), Game::checkpointInterval)))});
    }
    database.run("DELETE FROM chunks WHERE game = ? AND number >= ?",
                 {integer(stored.id), integer(checkpoints.size())});
}

} // namespace

void save(Connection& database, const StoredGame& stored)
{
    const GameSummary game = stored.summary();
    const Facts& facts = game.facts;
    // clang-format off
    database.run("INSERT OR REPLACE INTO games (" ALL_COLUMNS ") "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", {
        integer(game.id), blobs::fromRules(game.rules), integer(game.origin),
        game.day ? integer(game.day->time_since_epoch().count()) : QVariant(), game.strict, game.ranked,
        integer(game.startedAt.time_since_epoch().count()), integer(game.playedAt.time_since_epoch().count()),
        blobs::fromBoard(game.position.board), integer(game.position.score.points()), integer(game.moves), game.over,
        integer(facts.timePlayed.count()), integer(facts.undos), integer(facts.hints), integer(facts.autoplayed),
        integer(facts.unaidedScore.points()), integer(facts.peakScore.points()), facts.peakTile.rank(),
        game.accuracy ? QVariant(*game.accuracy) : QVariant(),
        integer(stored.game.setup().seed), integer(stored.game.turns().size()), stored.touched, stored.deleted,
        blobs::fromBookmarks(stored.bookmarks), blobs::fromMilestones(stored.milestones)});
    // clang-format on
    if (stored.savedTurns != stored.game.turns().size())
        saveTurns(database, stored);
}

SharedGame load(Connection& database, GameId id)
{
    return loadTo(database, id, Depth::WithTurns);
}

SharedGame loadLastPosition(Connection& database, GameId id)
{
    return loadTo(database, id, Depth::LastPositionOnly);
}

void eraseIfUntouched(Connection& database, GameId id)
{
    for (const char* sql : {"DELETE FROM chunks WHERE game IN (SELECT id FROM games WHERE id = ? AND NOT touched)",
                            "DELETE FROM games WHERE id = ? AND NOT touched"})
        database.run(sql, {integer(id)});
}

void purgeDeleted(Connection& database)
{
    for (const char* sql : {"DELETE FROM chunks WHERE game IN (SELECT id FROM games WHERE deleted AND turn_count > 0)",
                            "DELETE FROM reviews WHERE game IN (SELECT id FROM games WHERE deleted)",
                            "DELETE FROM drill_cards WHERE game IN (SELECT id FROM games WHERE deleted)",
                            "UPDATE games SET turn_count = 0 WHERE deleted AND turn_count > 0"})
        database.run(sql);
}

std::vector<GameSummary> list(Connection& database)
{
    return summaries(database, "SELECT " SUMMARY_COLUMNS " FROM games WHERE touched AND NOT deleted");
}

std::vector<GameSummary> listDailies(Connection& database)
{
    return summaries(database,
                     "SELECT " SUMMARY_COLUMNS " FROM games WHERE day IS NOT NULL AND touched AND NOT deleted");
}

std::size_t count(Connection& database)
{
    return database.value("SELECT COUNT(*) FROM games WHERE NOT deleted").toULongLong();
}

std::optional<GameId> lastPlayed(Connection& database, const Rules& rules, bool strict)
{
    return idIn(database.value("SELECT id FROM games "
                               "WHERE rules = ? AND strict = ? AND ranked AND day IS NULL AND touched AND NOT deleted "
                               "ORDER BY played_at DESC, id DESC LIMIT 1",
                               {blobs::fromRules(rules), strict}));
}

std::optional<GameId> twinOf(Connection& database, const Game& game)
{
    return idIn(
        database.value("SELECT id FROM games WHERE seed = ? AND rules = ? AND moves = ? AND turn_count = ? "
                       "AND score = ? AND board = ? AND NOT deleted LIMIT 1",
                       {integer(game.setup().seed), blobs::fromRules(game.rules()), integer(game.moveCount()),
                        integer(game.turns().size()), integer(game.score().points()), blobs::fromBoard(game.board())}));
}

Bests bests(Connection& database, const Rules& rules)
{
    Bests found;
    const qint64 key = blobs::fromRules(rules);
    database.run("SELECT MAX(unaided_score), MAX(CASE WHEN undos + hints + autoplayed > 0 THEN peak_score END) "
                 "FROM games WHERE rules = ? AND ranked "
                 "UNION ALL SELECT MAX(score), 0 FROM foreign_scores WHERE rules = ?",
                 {key, key}, [&](const QSqlQuery& row) {
                     Columns columns(row);
                     found.unaided = std::max(found.unaided, columns.score());
                     found.assisted = std::max(found.assisted, columns.score());
                 });
    return found;
}

std::vector<Milestone> milestoneRecords(Connection& database, const Rules& rules)
{
    std::map<Tile, Milestone> records;
    database.run("SELECT milestones FROM games WHERE rules = ? AND ranked", {blobs::fromRules(rules)},
                 [&](const QSqlQuery& row) {
                     for (const Milestone& reached : blobs::toMilestones(row.value(0).toString())) {
                         Milestone& record = records.try_emplace(reached.tile, reached).first->second;
                         record.moves = std::min(record.moves, reached.moves);
                         record.time = std::min(record.time, reached.time);
                     }
                 });
    std::vector<Milestone> rising;
    rising.reserve(records.size());
    for (const auto& [tile, record] : records)
        rising.push_back(record);
    return rising;
}

void addForeignScore(Connection& database, const formats::ForeignScore& score)
{
    database.run("INSERT OR IGNORE INTO foreign_scores VALUES (?, ?, ?)",
                 {blobs::fromRules(score.rules), integer(score.score.points()),
                  integer(score.reachedAt ? Timestamp(*score.reachedAt).time_since_epoch().count() : 0)});
}

} // namespace twenty48::app::gameTable
