#include "app/storage/game_store.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"
#include "app/storage/sql/game_table.h"

#include <map>

namespace twenty48::app {

GameStore::GameStore(Database& database) : m_database(database)
{
    connect(&database, &Database::healthChanged, this, [this] { m_lastRecency.reset(); });
    connect(&database, &Database::reloaded, this, &GameStore::reloaded);
}

std::vector<GameSummary> GameStore::summariesWhere(std::string_view condition, const QVariantList& values) const
{
    return m_database.read([&](Connection& database) {
        std::vector<GameSummary> games;
        std::ranges::transform(gameTable::select(database, condition, values), std::back_inserter(games),
                               &GameRow::summary);
        return games;
    });
}

std::unique_ptr<StoredGame> GameStore::load(GameId id) const
{
    return m_database.read([&](Connection& database) {
        const std::vector<GameRow> rows = gameTable::select(
            database, "id = ? AND (NOT deleted OR EXISTS (SELECT 1 FROM chunks WHERE game = id))", {integer(id)});
        return rows.empty() ? nullptr : std::make_unique<StoredGame>(gameTable::load(database, rows.front()));
    });
}

std::unique_ptr<StoredGame> GameStore::loadCurrent() const
{
    return load(m_database.read(gameTable::current));
}

std::optional<GameId> GameStore::previous() const
{
    const GameId id{m_database.value("SELECT value FROM settings WHERE name = 'previous-game'").toLongLong()};
    return id == GameId{} ? std::nullopt : std::optional(id);
}

std::unique_ptr<StoredGame> GameStore::inProgress(const Rules& rules, bool strict) const
{
    if (rules.timeLimit)
        return nullptr;
    const std::vector<GameSummary> last = summariesWhere("rules = ? AND strict = ? AND ranked AND day IS NULL AND "
                                                         "begun AND NOT deleted ORDER BY recency DESC, id DESC LIMIT 1",
                                                         {blobs::fromRules(rules), strict});
    return last.empty() || last.front().over ? nullptr : load(last.front().id);
}

std::unique_ptr<StoredGame> GameStore::twinOf(const Game& game) const
{
    for (const GameSummary& alike : summariesWhere(
             "seed = ? AND rules = ? AND moves = ? AND turn_count = ? AND score = ? AND board = ? AND NOT deleted",
             {integer(game.setup().seed), blobs::fromRules(game.rules()), integer(game.moveCount()),
              integer(game.turns().size()), integer(game.score().points()), blobs::fromBoard(game.board())})) {
        if (auto stored = load(alike.id); stored && std::ranges::equal(stored->game.turns(), game.turns()))
            return stored;
    }
    return nullptr;
}

std::vector<GameSummary> GameStore::list() const
{
    // Each version of the coach has its own scale, and an accuracy is for the game as it stood.
    std::map<GameId, std::optional<double>> accuracies;
    for (const QVariantList& row : m_database.rows("SELECT id, accuracy FROM reviews JOIN games USING (moves, board) "
                                                   "WHERE id = game AND version = ? AND accuracy >= 0",
                                                   {coach::reviewVersion}))
        accuracies[GameId{row[0].toLongLong()}] = row[1].toDouble();
    std::vector<GameSummary> games = summariesWhere("begun AND NOT deleted");
    for (GameSummary& game : games)
        game.accuracy = accuracies[game.id];
    return games;
}

std::vector<GameSummary> GameStore::dailies() const
{
    return summariesWhere("day IS NOT NULL AND begun AND NOT deleted");
}

std::vector<GameSummary> GameStore::lastFinished(int count, const std::optional<Rules>& rules) const
{
    return summariesWhere("finished AND (ranked OR id IN (SELECT game FROM claims WHERE own)) AND NOT deleted AND "
                          "rules = IFNULL(?, rules) ORDER BY recency DESC LIMIT ?",
                          {rules ? blobs::fromRules(*rules) : QVariant(), count});
}

bool GameStore::hasSeenTilesOf(const StoredGame& stored) const
{
    const Size size = stored.game.rules().size;
    return !summariesWhere("seed = ? AND rules LIKE ? || 'x' || ? || ' %' AND (begun OR hints > 0) AND id <> ?",
                           {integer(stored.game.setup().seed), size.rows, size.cols, integer(stored.id)})
                .empty();
}

Bests GameStore::bests(const Rules& rules) const
{
    return m_database.read([&](Connection& database) { return gameTable::bests(database, rules); });
}

bool GameStore::isWritable() const
{
    return !m_database.health().writeError;
}

Recency GameStore::nextRecency()
{
    if (!m_lastRecency) // The bound keeps a damaged row from using up the numbers.
        m_lastRecency =
            Recency{m_database.value("SELECT MAX(recency) FROM games WHERE recency < 1 << 53").toLongLong()};
    m_lastRecency =
        Recency{std::max<qint64>(static_cast<qint64>(*m_lastRecency) + 1, now().time_since_epoch().count())};
    return *m_lastRecency;
}

void GameStore::save(const SharedGame& stored)
{
    m_database.save(stored);
}

void GameStore::makeCurrent(const SharedGame& stored, std::optional<GameId> previous)
{
    m_database.save(stored, [id = integer(stored->id),
                             before = integer(previous.value_or(GameId{}))](Connection& database) {
        // A hint before the first move is something that happened.
        const std::string unplayed = " IN (SELECT id FROM games WHERE NOT begun AND hints = 0 AND id <> ?)";
        for (const char* rows : {"chunks WHERE game", "notes WHERE game", "games WHERE id"})
            database.run(std::string("DELETE FROM ") + rows + unplayed, {id});
        database.run("INSERT OR REPLACE INTO settings VALUES ('current-game', ?), ('previous-game', ?)", {id, before});
    });
}

void GameStore::addForeignScores(std::span<const formats::ForeignScore> scores)
{
    m_database.write([copies = std::vector(scores.begin(), scores.end())](Connection& database) {
        for (const formats::ForeignScore& score : copies) {
            const Timestamp reachedAt = score.reachedAt.value_or(std::chrono::sys_seconds());
            database.run("INSERT OR IGNORE INTO foreign_scores VALUES (?, ?, ?)",
                         {blobs::fromRules(score.rules), integer(score.score.points()),
                          integer(reachedAt.time_since_epoch().count())});
        }
    });
}

void GameStore::backUpSoon()
{
    m_database.backUpSoon();
}

} // namespace twenty48::app
