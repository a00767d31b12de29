#include "app/storage/review_store.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"

#include <QJsonArray>

namespace twenty48::app {
namespace {

constexpr QLatin1String habitsKind("habits");

std::size_t countIn(const QJsonValue& value)
{
    return static_cast<std::size_t>(std::max<qint64>(value.toInteger(), 0));
}

} // namespace

std::optional<coach::GameHabits> ReviewStore::habitsOf(GameId game) const
{
    const QJsonObject note = m_notes.find(habitsKind, game)[{game}];
    if (note["version"].toInt() != coach::reviewVersion)
        return std::nullopt;
    coach::HabitTally tally;
    tally.moves = countIn(note["moves"]);
    tally.topTile = Tile::fromRank(std::clamp(note["top"].toInt(), 1, Tile::maxRank - 1));
    tally.flagged = countIn(note["flagged"]);
    if (note["cornered"].isDouble())
        tally.cornerShare = note["cornered"].toDouble();
    if (note["corner"].isDouble())
        tally.corner = static_cast<coach::Corner>(note["corner"].toInt() & 7);
    for (const coach::Habit habit : coach::allHabits) {
        const QJsonValue counts = note[QString::fromUtf8(nameOf(habit))];
        tally.chances[indexOf(habit)] = countIn(counts[2]);
        tally.times[indexOf(habit)] = countIn(counts[0]);
        tally.timesPaid[indexOf(habit)] = countIn(counts[1]);
    }
    return coach::GameHabits{note["accuracy"].isDouble() ? std::optional(note["accuracy"].toDouble()) : std::nullopt,
                             tally};
}

void ReviewStore::saveHabits(GameId game, const coach::GameHabits& habits)
{
    const coach::HabitTally& tally = habits.tally;
    QJsonObject note{{"version", coach::reviewVersion},
                     {"moves", static_cast<qint64>(tally.moves)},
                     {"top", tally.topTile.rank()},
                     {"flagged", static_cast<qint64>(tally.flagged)}};
    if (habits.accuracy)
        note["accuracy"] = *habits.accuracy;
    if (tally.cornerShare)
        note["cornered"] = *tally.cornerShare;
    if (tally.corner)
        note["corner"] = static_cast<int>(*tally.corner);
    for (const coach::Habit habit : coach::allHabits)
        note[QString::fromUtf8(nameOf(habit))] = QJsonArray{static_cast<qint64>(tally.times[indexOf(habit)]),
                                                            static_cast<qint64>(tally.timesPaid[indexOf(habit)]),
                                                            static_cast<qint64>(tally.chances[indexOf(habit)])};
    m_notes.put(habitsKind, {game}, note);
}

bool ReviewStore::isClaimed(GameId game) const
{
    return m_database.value("SELECT own FROM claims WHERE game = ?", {integer(game)}).toBool();
}

void ReviewStore::setClaimed(GameId game, bool claimed)
{
    // A withdrawn claim keeps its row, or a repair would bring it back.
    m_database.write("INSERT OR REPLACE INTO claims VALUES (?, ?)", {integer(game), claimed});
}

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
