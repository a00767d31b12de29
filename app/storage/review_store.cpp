#include "app/storage/review_store.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"
#include "app/storage/sql/sources.h"

namespace twenty48::app {
namespace {

/// Ends a card's verdict. A card carries its own version, since a merge can take it from another file than its
/// game's review.
QByteArray cardStamp()
{
    static_assert(coach::reviewVersion < 128);
    return {1, static_cast<char>(coach::reviewVersion)};
}

#define CARD_IS_CURRENT "substr(verdict, 28) = ?"

void saveReview(Connection& database, const StoredGame& stored, std::span<const coach::Verdict> verdicts, int version,
                const QVariant& accuracy, Revision revision)
{
    database.run("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 {integer(stored.id), version, blobs::hashOfTurns(stored.game.turns().first(verdicts.size())), accuracy,
                  integer(stored.game.moveCount()), blobs::fromBoard(stored.game.board()), integer(revision),
                  blobs::fromVerdicts(verdicts)});
}

void saveCard(Connection& database, const DrillCard& card, const coach::Recall& recall, Revision revision)
{
    database.run("INSERT OR REPLACE INTO drill_cards VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {integer(card.game), integer(card.move), blobs::fromBoard(card.board),
                  blobs::fromVerdicts({&card.verdict, 1}) + cardStamp(), recall.solvedInARow,
                  integer(recall.triedAt.time_since_epoch().count()), integer(revision)});
}

} // namespace

ReviewStore::Remembered ReviewStore::load(const StoredGame& stored) const
{
    Remembered found;
    const std::span<const Turn> turns = stored.game.playedTurns();
    const auto takeReview = [&](const Connection::Values& row) {
        // A review can be made again, so a damaged one is passed over and is no reason for a repair.
        std::vector<coach::Verdict> verdicts;
        tryToRead([&] { verdicts = blobs::toVerdicts(row[0].toByteArray()); });
        if (verdicts.size() <= turns.size() &&
            blobs::hashOfTurns(turns.first(verdicts.size())) == row[1].toLongLong()) {
            found.verdicts = std::move(verdicts);
            found.whole = !row[2].isNull();
        }
    };
    m_database.read([&](Connection& database) {
        database.run("SELECT verdicts, turns_hash, accuracy FROM reviews WHERE game = ? AND abs(version) = ?",
                     {integer(stored.id), coach::reviewVersion}, takeReview);
        database.run("SELECT move FROM drill_cards WHERE game = ? AND NOT " CARD_IS_CURRENT,
                     {integer(stored.id), cardStamp()},
                     [&](const Connection::Values& row) { found.outdatedCards.insert(row[0].toULongLong()); });
    });
    return found;
}

void ReviewStore::saveSoFar(const StoredGame& stored, std::span<const coach::Verdict> verdicts)
{
    int version = coach::reviewVersion;
    m_database.read([&](Connection& database) {
        if (database.value("SELECT version <> ? FROM reviews WHERE game = ?", {version, integer(stored.id)}).toBool())
            version = -coach::reviewVersion;
    });
    m_database.write([&](Connection& database, Revision revision) {
        saveReview(database, stored, verdicts, version, {}, revision);
    });
}

void ReviewStore::saveWhole(const StoredGame& stored, std::span<const coach::Verdict> verdicts, double accuracy,
                            std::span<const DrillCard> cards)
{
    std::vector<coach::Recall> recalls;
    for (const DrillCard& card : cards)
        recalls.push_back(recallOf(card));
    m_database.write([&](Connection& database, Revision revision) {
        saveReview(database, stored, verdicts, coach::reviewVersion, accuracy, revision);
        for (std::size_t index = 0; index < cards.size(); ++index)
            saveCard(database, cards[index], recalls[index], revision);
        database.run("DELETE FROM drill_cards WHERE game = ? AND NOT " CARD_IS_CURRENT,
                     {integer(stored.id), cardStamp()});
    });
}

std::vector<GameId> ReviewStore::outdatedGames() const
{
    std::vector<GameId> games;
    m_database.read([&](Connection& database) {
        database.run("SELECT id FROM games LEFT JOIN reviews ON game = id WHERE NOT deleted AND games.moves > 0 AND "
                     "(version <> ? OR id IN (SELECT game FROM drill_cards WHERE NOT " CARD_IS_CURRENT ")) "
                     "ORDER BY recency DESC",
                     {coach::reviewVersion, cardStamp()},
                     [&](const Connection::Values& row) { games.push_back(GameId{row[0].toLongLong()}); });
    });
    return games;
}

std::vector<DrillCard> ReviewStore::dealCards(int count, Timestamp time) const
{
    std::vector<DrillCard> cards;
    const auto takeCard = [&](const Connection::Values& row) {
        const coach::Recall recall{row[5].toInt(), Timestamp(Duration(row[6].toLongLong()))};
        if (std::ssize(cards) >= count || !recall.isDue(time))
            return;
        const Rules rules = blobs::toRules(row[2].toLongLong());
        tryToRead([&] {
            for (const coach::Verdict& verdict : blobs::toVerdicts(row[4].toByteArray().chopped(1))) {
                cards.push_back({GameId{row[0].toLongLong()}, static_cast<std::size_t>(row[1].toULongLong()), rules,
                                 blobs::toBoard(row[3].toByteArray(), rules.size), verdict, recall});
            }
        });
    };
    m_database.read([&](Connection& database) {
        if (!cards.empty())
            return;
        database.run("SELECT game, move, rules, drill_cards.board, verdict, solved, tried_at "
                     "FROM drill_cards JOIN games ON id = game WHERE NOT deleted AND solved < ? AND " CARD_IS_CURRENT
                     " ORDER BY tried_at = 0, tried_at, recency DESC, move",
                     {integer(coach::Recall::intervals.size()), cardStamp()}, takeCard);
    });
    return cards;
}

void ReviewStore::noteAnswer(const DrillCard& card, bool solved, Timestamp time)
{
    const coach::Recall recall = recallOf(card).after(solved, time);
    m_database.write([&](Connection& database, Revision revision) { saveCard(database, card, recall, revision); });
}

void ReviewStore::discard(std::span<const DrillCard> cards)
{
    if (cards.empty())
        return;
    m_database.write([&](Connection& database, Revision /*revision*/) {
        for (const DrillCard& card : cards) {
            database.run("DELETE FROM drill_cards WHERE game = ? AND move = ? AND tried_at = 0",
                         {integer(card.game), integer(card.move)});
        }
    });
}

void ReviewStore::discardCardsOf(GameId game)
{
    m_database.write([&](Connection& database, Revision /*revision*/) {
        database.run("DELETE FROM drill_cards WHERE game = ?", {integer(game)});
    });
}

coach::Recall ReviewStore::recallOf(const DrillCard& card) const
{
    coach::Recall recall;
    m_database.read([&](Connection& database) {
        database.run("SELECT solved, tried_at FROM drill_cards WHERE game = ? AND move = ?",
                     {integer(card.game), integer(card.move)}, [&](const Connection::Values& row) {
                         recall = {row[0].toInt(), Timestamp(Duration(row[1].toLongLong()))};
                     });
    });
    return recall;
}

} // namespace twenty48::app
