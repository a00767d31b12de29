#include "app/storage/review_table.h"

#include "app/storage/blobs.h"

namespace twenty48::app::reviewTable {
namespace {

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
    database.run("SELECT verdicts, turns_hash FROM reviews WHERE game = ? AND version = ?",
                 {static_cast<qint64>(stored.id), coach::reviewVersion}, [&](const QSqlQuery& row) {
                     unlessDamaged([&] { verdicts = blobs::toVerdicts(row.value(0).toByteArray()); });
                     if (verdicts.size() > turns.size() ||
                         blobs::hashOfTurns(turns.first(verdicts.size())) != row.value(1).toLongLong())
                         verdicts.clear();
                 });
    return verdicts;
}

void save(Connection& database, GameId id, std::span<const Turn> turns, std::span<const coach::Verdict> verdicts)
{
    database.run("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)",
                 {static_cast<qint64>(id), coach::reviewVersion, blobs::hashOfTurns(turns.first(verdicts.size())),
                  blobs::fromVerdicts(verdicts)});
}

void addCard(Connection& database, const DrillCard& card)
{
    database.run("INSERT INTO drill_cards (game, move, board, verdict) VALUES (?, ?, ?, ?) "
                 "ON CONFLICT (game, move) DO UPDATE SET board = excluded.board, verdict = excluded.verdict",
                 {static_cast<qint64>(card.game), static_cast<qint64>(card.move), blobs::fromBoard(card.board),
                  blobs::fromVerdicts({&card.verdict, 1})});
}

std::vector<DrillCard> dealCards(Connection& database, int count)
{
    std::vector<DrillCard> cards;
    database.run("SELECT game, move, rules, drill_cards.board, verdict FROM drill_cards JOIN games ON id = game "
                 "WHERE NOT deleted ORDER BY solved, tried_at, RANDOM() LIMIT ?",
                 {count}, [&](const QSqlQuery& row) {
                     const Rules rules = blobs::toRules(row.value(2).toLongLong());
                     unlessDamaged([&] {
                         for (const coach::Verdict& verdict : blobs::toVerdicts(row.value(4).toByteArray())) {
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
