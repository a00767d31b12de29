#include "app/storage/review_store.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"

namespace twenty48::app {

ReviewStore::Remembered ReviewStore::load(const StoredGame& stored) const
{
    const std::span<const Turn> turns = stored.game.playedTurns();
    for (const QVariantList& row : m_database.rows(
             "SELECT verdicts, turns_hash, accuracy IS NOT NULL AND NOT EXISTS (SELECT 1 FROM puzzles WHERE "
             "puzzles.game = reviews.game AND puzzles.version <> reviews.version) FROM reviews WHERE game = ? AND "
             "version = ?",
             {integer(stored.id), coach::reviewVersion})) {
        // A review can be made again, so a damaged one is passed over and is no reason for a repair.
        std::vector<coach::GradedMove> verdicts;
        if (tryToRead([&] { verdicts = blobs::toVerdicts(row[0].toByteArray()); }) && verdicts.size() <= turns.size() &&
            blobs::hashOfTurns(turns.first(verdicts.size())) == row[1].toLongLong())
            return {std::move(verdicts), row[2].toBool()};
    }
    return {};
}

void ReviewStore::save(const StoredGame& stored, std::span<const coach::GradedMove> verdicts, const QVariant& accuracy,
                       bool renewing)
{
    m_database.write("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {integer(stored.id), coach::reviewVersion, renewing,
                      blobs::hashOfTurns(stored.game.turns().first(verdicts.size())), accuracy,
                      integer(stored.game.moveCount()), blobs::fromBoard(stored.game.board()),
                      blobs::fromVerdicts(verdicts)});
}

void ReviewStore::saveSoFar(const StoredGame& stored, std::span<const coach::GradedMove> verdicts)
{
    const QVariant wasOutdated = m_database.value("SELECT renewing OR version <> ? FROM reviews WHERE game = ?",
                                                  {coach::reviewVersion, integer(stored.id)});
    save(stored, verdicts, {}, wasOutdated.toBool());
}

void ReviewStore::saveWhole(const StoredGame& stored, std::span<const coach::GradedMove> verdicts,
                            std::optional<double> accuracy, std::span<const DrillCard> cards)
{
    m_puzzles.renewCardsOf(stored.id, cards); // First, so that a kill in between leaves the review to be made again.
    save(stored, verdicts, accuracy.value_or(-1), false);
}

std::vector<GameId> ReviewStore::outdatedGames() const
{
    std::vector<GameId> games;
    for (const QVariantList& row : m_database.rows(
             "SELECT id FROM games LEFT JOIN reviews ON game = id WHERE NOT deleted AND games.moves > 0 AND "
             "(renewing OR version <> ? OR id IN (SELECT game FROM puzzles WHERE version <> ?)) ORDER BY recency DESC",
             {coach::reviewVersion, coach::reviewVersion}))
        games.push_back(GameId{row[0].toLongLong()});
    return games;
}

} // namespace twenty48::app
