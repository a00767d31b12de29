#include "app/storage/game_store.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/settings_table.h"

namespace twenty48::app {
namespace {

std::vector<GameSummary> summariesOf(const std::vector<GameRow>& rows)
{
    std::vector<GameSummary> games;
    games.reserve(rows.size());
    for (const GameRow& row : rows)
        games.push_back(row.summary);
    return games;
}

/// The stored forms of the rules for one size of board run from the first of these to below the second.
std::pair<qint64, qint64> rulesRangeOf(Size size)
{
    constexpr qint64 span = 10'000'000;
    const qint64 first = blobs::fromRules(Rules::classic(size)) / span * span;
    return {first, first + span};
}

QString idText(GameId id)
{
    return QString::number(static_cast<qint64>(id));
}

} // namespace

GameStore::GameStore(Database& database) : m_database(database)
{
    // Unlike `reloaded`, this comes at once.
    connect(&database, &Database::healthChanged, this, [this] { m_liveUnaided.clear(); });
    connect(&database, &Database::reloaded, this, [this] {
        restoreBests();
        emit reloaded();
    });
}

std::vector<GameRow> GameStore::rowsWhere(std::string_view condition, const QVariantList& values) const
{
    std::vector<GameRow> rows;
    m_database.read([&](Connection& database) {
        std::vector<GameRow> found = gameTable::select(database, condition, values);
        // A game that waits to be written hides its stored row, whether it still meets the condition or not.
        if (!rows.empty()) {
            database.run("SELECT id FROM games", {}, [&](const Connection::Values& waiting) {
                std::erase_if(rows,
                              [&](const GameRow& row) { return row.summary.id == GameId{waiting[0].toLongLong()}; });
            });
        }
        found.insert(found.begin(), rows.begin(), rows.end());
        rows = std::move(found);
    });
    return rows;
}

std::unique_ptr<StoredGame> GameStore::load(GameId id) const
{
    std::unique_ptr<StoredGame> stored;
    m_database.read([&](Connection& database) {
        for (const GameRow& row : gameTable::select(
                 database, "id = ? AND (NOT deleted OR EXISTS (SELECT 1 FROM chunks WHERE game = id))", {integer(id)}))
            stored = std::make_unique<StoredGame>(gameTable::load(database, row));
    });
    return stored;
}

std::optional<GameId> GameStore::gameNamed(const QString& setting) const
{
    GameId id{};
    m_database.read([&](Connection& database) { id = settingsTable::gameNamed(database, setting).value_or(id); });
    return id == GameId{} ? std::nullopt : std::optional(id);
}

std::unique_ptr<StoredGame> GameStore::loadCurrent() const
{
    const std::optional<GameId> id = gameNamed(settingsTable::currentGameName);
    return id ? load(*id) : nullptr;
}

std::optional<GameId> GameStore::previous() const
{
    return gameNamed(settingsTable::previousGameName);
}

std::unique_ptr<StoredGame> GameStore::inProgress(const Rules& rules, bool strict) const
{
    const std::vector<GameRow> rows =
        rowsWhere("id = (SELECT id FROM games WHERE rules = ? AND strict = ? AND ranked AND day IS NULL AND touched "
                  "AND NOT deleted ORDER BY recency DESC, id DESC LIMIT 1)",
                  {blobs::fromRules(rules), strict});
    const auto last = std::ranges::max_element(rows, {}, &GameRow::recency);
    return last != rows.end() && !last->summary.over ? load(last->summary.id) : nullptr;
}

std::unique_ptr<StoredGame> GameStore::twinOf(const Game& game) const
{
    for (const GameRow& row : rowsWhere(
             "seed = ? AND rules = ? AND moves = ? AND turn_count = ? AND score = ? AND board = ? AND NOT deleted",
             {integer(game.setup().seed), blobs::fromRules(game.rules()), integer(game.moveCount()),
              integer(game.turns().size()), integer(game.score().points()), blobs::fromBoard(game.board())})) {
        if (auto stored = load(row.summary.id); stored && std::ranges::equal(stored->game.turns(), game.turns()))
            return stored;
    }
    return nullptr;
}

std::vector<GameSummary> GameStore::list() const
{
    std::vector<GameSummary> games = summariesOf(rowsWhere("touched AND NOT deleted"));
    // Each version of the coach has its own scale, and an accuracy is for the game as it stood.
    std::map<GameId, Connection::Values> reviews;
    m_database.read([&](Connection& database) {
        database.run("SELECT game, moves, board, accuracy FROM reviews WHERE version = ? AND accuracy IS NOT NULL",
                     {coach::reviewVersion},
                     [&](const Connection::Values& row) { reviews[GameId{row[0].toLongLong()}] = row; });
    });
    for (GameSummary& game : games) {
        const auto review = reviews.find(game.id);
        if (review != reviews.end() && review->second[1].toULongLong() == game.moves &&
            review->second[2].toByteArray() == blobs::fromBoard(game.position.board))
            game.accuracy = review->second[3].toDouble();
    }
    return games;
}

std::vector<GameSummary> GameStore::dailies() const
{
    return summariesOf(rowsWhere("day IS NOT NULL AND touched AND NOT deleted"));
}

std::vector<GameSummary> GameStore::lastFinished(int count) const
{
    std::vector<GameRow> rows = rowsWhere(
        "id IN (SELECT id FROM games WHERE finished AND ranked AND NOT deleted ORDER BY recency DESC LIMIT ?)",
        {count});
    std::ranges::sort(rows, std::greater(), &GameRow::recency);
    return summariesOf(rows);
}

std::vector<GameSummary> GameStore::attemptsAt(Seed seed, Size size) const
{
    const auto [first, end] = rulesRangeOf(size);
    return summariesOf(
        rowsWhere("seed = ? AND rules >= ? AND rules < ? AND (touched OR hints > 0)", {integer(seed), first, end}));
}

std::shared_ptr<const std::vector<GameSummary>> GameStore::liveUnaided(Size size) const
{
    if (const auto known = m_liveUnaided.find(size); known != m_liveUnaided.end())
        return known->second;
    const auto [first, end] = rulesRangeOf(size);
    const auto [firstTurned, endTurned] = rulesRangeOf({size.cols, size.rows});
    auto games = std::make_shared<const std::vector<GameSummary>>(
        summariesOf(rowsWhere("(rules >= ? AND rules < ? OR rules >= ? AND rules < ?) AND ranked AND touched AND "
                              "NOT finished AND undos + hints + autoplayed + rehearsed = 0 AND turn_count = moves",
                              {first, end, firstTurned, endTurned})));
    if (isWritable())
        m_liveUnaided[size] = games;
    return games;
}

Bests GameStore::storedBests(const Rules& rules) const
{
    Bests bests;
    m_database.read([&](Connection& database) {
        const Bests found = gameTable::bests(database, rules);
        bests = {std::max(bests.unaided, found.unaided), std::max(bests.assisted, found.assisted)};
    });
    return bests;
}

Bests GameStore::bests(const Rules& rules) const
{
    Bests bests = storedBests(rules);
    Score& seen = m_bestsSeen[blobs::fromRules(rules)];
    // What can be read of a failing database may be damaged, and must not be made good later.
    if (isWritable())
        seen = std::max(seen, bests.unaided);
    bests.unaided = std::max(bests.unaided, seen);
    return bests;
}

void GameStore::restoreBests()
{
    // Only an older copy over both the database and its backup can take a game for good. Its score can stay.
    const std::optional<Recovery>& recovery = m_database.health().recovery;
    if (!isWritable() || !recovery || recovery->cause != Recovery::Cause::Replaced)
        return;
    for (const auto& [stored, seen] : m_bestsSeen) {
        if (const Rules rules = blobs::toRules(stored); storedBests(rules).unaided < seen)
            addForeignScores(std::array{formats::ForeignScore{rules, seen}});
    }
}

bool GameStore::isWritable() const
{
    return !m_database.health().writeError;
}

Revision GameStore::nextRecency()
{
    return m_database.nextRevision();
}

void GameStore::save(const SharedGame& stored)
{
    m_liveUnaided.clear();
    m_database.write(stored);
}

void GameStore::makeCurrent(const SharedGame& stored, std::optional<GameId> previous)
{
    m_liveUnaided.clear();
    m_database.write(stored, [&](Connection& database, Revision revision) {
        gameTable::eraseUnplayed(database, stored->id);
        settingsTable::save(database, settingsTable::currentGameName, idText(stored->id), revision);
        settingsTable::save(database, settingsTable::previousGameName, idText(previous.value_or(GameId{})), revision);
    });
}

void GameStore::addForeignScores(std::span<const formats::ForeignScore> scores)
{
    m_database.write([&](Connection& database, Revision revision) {
        for (const formats::ForeignScore& score : scores)
            gameTable::addForeignScore(database, score.rules, score.score,
                                       score.reachedAt.value_or(std::chrono::sys_seconds()), revision);
    });
}

void GameStore::backUpSoon()
{
    m_database.backUpSoon();
}

} // namespace twenty48::app
