#include "app/storage/review_table.h"

#include "app/storage/blobs.h"

namespace twenty48::app::reviewTable {
namespace {

/// Ends a card's verdict. A card carries its own version, since a repair can take it from another file than its
/// game's review.
QByteArray cardStamp()
{
    static_assert(coach::reviewVersion < 128);
    return {1, static_cast<char>(coach::reviewVersion)};
}

#define CARD_IS_CURRENT "substr(verdict, 28) = ?"

/// A review can be made again, so a damaged one is passed over and is no reason for a repair.
void unlessDamaged(const std::function<void()>& decode)
{
    try {
        decode();
    } catch (const StorageError&) {
        return;
    }
}

} // namespace

std::vector<coach::Verdict> load(Connection& database, const StoredGame& stored)
{
    std::vector<coach::Verdict> verdicts;
    const std::span<const Turn> turns = stored.game.playedTurns();
    database.run("SELECT verdicts, turns_hash FROM reviews WHERE game = ? AND abs(version) = ?",
                 {static_cast<qint64>(stored.id), coach::reviewVersion}, [&](const QSqlQuery& row) {
                     unlessDamaged([&] { verdicts = blobs::toVerdicts(row.value(0).toByteArray()); });
                     if (verdicts.size() > turns.size() ||
                         blobs::hashOfTurns(turns.first(verdicts.size())) != row.value(1).toLongLong())
                         verdicts.clear();
                 });
    return verdicts;
}

void save(Connection& database, GameId id, std::span<const Turn> turns, std::span<const coach::Verdict> verdicts,
          Extent extent)
{
    const auto game = static_cast<qint64>(id);
    const bool staysOutdated =
        extent == Extent::SoFar &&
        database.value("SELECT version <> ? FROM reviews WHERE game = ?", {coach::reviewVersion, game}).toBool();
    database.run("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)",
                 {game, staysOutdated ? -coach::reviewVersion : coach::reviewVersion,
                  blobs::hashOfTurns(turns.first(verdicts.size())), blobs::fromVerdicts(verdicts)});
}

std::vector<GameId> outdatedGames(Connection& database)
{
    std::vector<GameId> games;
    database.run("SELECT id FROM games LEFT JOIN reviews ON game = id WHERE NOT deleted AND moves > 0 AND "
                 "(version <> ? OR (version IS NULL AND accuracy IS NOT NULL) OR "
                 "id IN (SELECT game FROM drill_cards WHERE NOT " CARD_IS_CURRENT ")) ORDER BY played_at DESC",
                 {coach::reviewVersion, cardStamp()},
                 [&](const QSqlQuery& row) { games.push_back(GameId{row.value(0).toLongLong()}); });
    return games;
}

void addCard(Connection& database, const DrillCard& card)
{
    database.run("INSERT INTO drill_cards (game, move, board, verdict) VALUES (?, ?, ?, ?) "
                 "ON CONFLICT (game, move) DO UPDATE SET board = excluded.board, verdict = excluded.verdict",
                 {static_cast<qint64>(card.game), static_cast<qint64>(card.move), blobs::fromBoard(card.board),
                  blobs::fromVerdicts({&card.verdict, 1}) + cardStamp()});
}

std::set<std::size_t> outdatedCards(Connection& database, GameId id)
{
    std::set<std::size_t> moves;
    database.run("SELECT move FROM drill_cards WHERE game = ? AND NOT " CARD_IS_CURRENT,
                 {static_cast<qint64>(id), cardStamp()},
                 [&](const QSqlQuery& row) { moves.insert(row.value(0).toULongLong()); });
    return moves;
}

void dropOutdatedCards(Connection& database, GameId id)
{
    database.run("DELETE FROM drill_cards WHERE game = ? AND NOT " CARD_IS_CURRENT,
                 {static_cast<qint64>(id), cardStamp()});
}

std::vector<DrillCard> dealCards(Connection& database, int count)
{
    std::vector<DrillCard> cards;
    database.run("SELECT game, move, rules, drill_cards.board, verdict FROM drill_cards JOIN games ON id = game "
                 "WHERE NOT deleted AND " CARD_IS_CURRENT " ORDER BY solved, tried_at, RANDOM() LIMIT ?",
                 {cardStamp(), count}, [&](const QSqlQuery& row) {
                     const Rules rules = blobs::toRules(row.value(2).toLongLong());
                     unlessDamaged([&] {
                         for (const coach::Verdict& verdict :
                              blobs::toVerdicts(row.value(4).toByteArray().chopped(1))) {
                             cards.push_back({GameId{row.value(0).toLongLong()},
                                              static_cast<std::size_t>(row.value(1).toULongLong()), rules,
                                              blobs::toBoard(row.value(3).toByteArray(), rules.size), verdict});
                         }
                     });
                 });
    return cards;
}

void noteAnswer(Connection& database, const DrillCard& card, bool solved)
{
    database.run("UPDATE drill_cards SET solved = (solved + 1) * ?, tried_at = ? WHERE game = ? AND move = ?",
                 {solved, static_cast<qint64>(now().time_since_epoch().count()), static_cast<qint64>(card.game),
                  static_cast<qint64>(card.move)});
}

} // namespace twenty48::app::reviewTable
