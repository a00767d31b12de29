#include "app/storage/puzzle_store.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"
#include "engine/input_error.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace twenty48::app {
namespace {

constexpr const char* ratingKind = "puzzle-rating";
constexpr std::string_view selectMissed =
    "SELECT solved, tried_at, rules, board, details, name FROM puzzles WHERE game = 0 ORDER BY tried_at, rowid";

/// Each query for puzzles begins with the columns solved, tried_at, rules and board.
coach::PuzzleSchedule scheduleIn(const QVariantList& row)
{
    return {row[0].toInt(), Timestamp(Duration(row[1].toLongLong()))};
}

std::pair<Rules, Board> positionIn(const QVariantList& row)
{
    const Rules rules = blobs::toRules(row[2].toString()).untimed();
    return {rules, blobs::toBoard(QByteArray::fromHex(row[3].toByteArray()), rules.size)};
}

QString boardAsHex(const Board& board)
{
    return QString::fromLatin1(blobs::fromBoard(board).toHex());
}

void saveCard(Connection& database, const DrillCard& card)
{
    database.run("INSERT OR REPLACE INTO puzzles VALUES (?, ?, 'mistake', ?, ?, ?, ?, ?, ?, NULL)",
                 {integer(card.game), integer(card.move), card.schedule.solvedInARow,
                  integer(card.schedule.triedAt.time_since_epoch().count()), blobs::fromRules(card.rules),
                  boardAsHex(card.board), coach::reviewVersion, blobs::fromVerdicts({&card.verdict, 1})});
}

QJsonObject detailsOf(const MissedPuzzle& missed)
{
    if (!missed.endgame)
        return {{"habit", QString::fromUtf8(nameOf(missed.habit))}};
    QJsonArray chances;
    for (const std::optional<double> chance : missed.endgame->chances)
        chances.append(chance ? QJsonValue(*chance) : QJsonValue());
    // The board alone does not tell the walls: a goal tile in the wrong cell is no wall.
    QJsonArray walls;
    for (const Cell wall : missed.endgame->formation.wallsOn(missed.board))
        walls.append(wall.row * missed.board.size().cols + wall.col);
    return {{"walls", walls},
            {"sliding", missed.endgame->formation.slides()},
            {"chances", chances},
            {"played", static_cast<int>(missed.endgame->played)}};
}

/// Throws `InputError` if the walls make no endgame.
std::optional<coach::EndgameSlip> slipIn(const QJsonObject& details, const Rules& rules, const Board& board)
{
    Board walls = board;
    for (int index = 0; index < walls.size().cellCount(); ++index) {
        if (!details["walls"].toArray().contains(index))
            walls.tiles()[index] = Tile();
    }
    const coach::Formation fixed(walls, rules.goal, rules);
    coach::EndgameSlip slip{details["sliding"].toBool() ? fixed.sliding().value_or(fixed) : fixed,
                            {},
                            allDirections[std::clamp(details["played"].toInt(), 0, 3)]};
    for (const Direction move : allDirections) {
        if (slip.formation.allows(board, move))
            slip.chances[indexOf(move)] = std::clamp(details["chances"][static_cast<int>(move)].toDouble(), 0.0, 1.0);
    }
    const bool isMistake = slip.chances[indexOf(slip.played)] && coach::fitOf(slip.chances, slip.played) < 1;
    return isMistake ? std::optional(slip) : std::nullopt;
}

/// Nothing if the row is damaged: one puzzle is no reason for a repair.
std::optional<MissedPuzzle> missedIn(const QVariantList& row)
{
    try {
        const auto [rules, board] = positionIn(row);
        const QJsonObject details = QJsonDocument::fromJson(row[4].toByteArray()).object();
        if (const std::optional<coach::Habit> habit =
                findNamed(coach::allHabits, details["habit"].toString().toStdString()))
            return rules == Rules() ? std::optional(MissedPuzzle{board, *habit, scheduleIn(row)}) : std::nullopt;
        const std::optional<coach::EndgameSlip> slip = slipIn(details, rules, board);
        return slip ? std::optional(MissedPuzzle{board, {}, scheduleIn(row), slip}) : std::nullopt;
    } catch (const StorageError&) {
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QString identityOf(const MissedPuzzle& missed)
{
    return missed.endgame ? QString::fromStdString(missed.endgame->formation.keyOf(missed.board))
                          : boardAsHex(missed.board);
}

} // namespace

std::vector<DrillCard> PuzzleStore::dealCards(int count, Timestamp time) const
{
    std::vector<DrillCard> cards;
    for (const QVariantList& row : m_database.rows(
             "SELECT solved, tried_at, puzzles.rules, puzzles.board, game, name, verdict FROM puzzles JOIN games ON id "
             "= game "
             "WHERE NOT deleted AND (ranked OR game IN (SELECT game FROM claims WHERE own)) AND version = ? "
             "ORDER BY tried_at = 0, tried_at, recency DESC, CAST(name AS INTEGER)",
             {coach::reviewVersion})) {
        if (std::ssize(cards) >= count || !scheduleIn(row).isDue(time))
            continue;
        tryToRead([&] {
            const auto [rules, board] = positionIn(row);
            for (const coach::GradedMove& verdict : blobs::toVerdicts(row[6].toByteArray())) {
                cards.push_back({GameId{row[4].toLongLong()}, static_cast<std::size_t>(row[5].toULongLong()), rules,
                                 board, verdict, scheduleIn(row)});
            }
        });
    }
    return cards;
}

coach::PuzzleSchedule PuzzleStore::scheduleOf(const DrillCard& card) const
{
    const std::vector<QVariantList> rows = m_database.rows(
        "SELECT solved, tried_at FROM puzzles WHERE game = ? AND name = ?", {integer(card.game), integer(card.move)});
    return rows.empty() ? coach::PuzzleSchedule() : scheduleIn(rows.front());
}

void PuzzleStore::renewCardsOf(GameId game, std::span<const DrillCard> cards)
{
    std::vector<DrillCard> renewed(cards.begin(), cards.end());
    for (DrillCard& card : renewed)
        card.schedule = scheduleOf(card);
    m_database.write([game, renewed](Connection& database) {
        for (const DrillCard& card : renewed)
            saveCard(database, card);
        database.run("DELETE FROM puzzles WHERE game = ? AND version <> ?", {integer(game), coach::reviewVersion});
    });
}

void PuzzleStore::noteAnswer(const DrillCard& card, bool solved, Timestamp time)
{
    DrillCard answered = card;
    answered.schedule = scheduleOf(card).after(solved, time);
    m_database.write([answered](Connection& database) { saveCard(database, answered); });
}

void PuzzleStore::discard(const DrillCard& card)
{
    m_database.write("DELETE FROM puzzles WHERE game = ? AND name = ? AND tried_at = 0",
                     {integer(card.game), integer(card.move)});
}

std::vector<MissedPuzzle> PuzzleStore::due(Timestamp time) const
{
    std::vector<MissedPuzzle> found;
    for (const QVariantList& row : m_database.rows(selectMissed)) {
        if (const std::optional<MissedPuzzle> missed = missedIn(row); missed && missed->schedule.isDue(time))
            found.push_back(*missed);
    }
    return found;
}

std::vector<MissedPuzzle> PuzzleStore::slipsIn(const coach::Endgame& endgame) const
{
    std::vector<MissedPuzzle> found;
    for (const QVariantList& row : m_database.rows(selectMissed)) {
        if (const std::optional<MissedPuzzle> missed = missedIn(row);
            missed && missed->endgame && missed->endgame->formation.endgame() == endgame)
            found.push_back(*missed);
    }
    return found;
}

void PuzzleStore::keep(const MissedPuzzle& missed)
{
    // A puzzle from format 2 has another name than its identity.
    QString name = identityOf(missed);
    for (const QVariantList& row : m_database.rows(selectMissed)) {
        if (const std::optional<MissedPuzzle> kept = missedIn(row); kept && identityOf(*kept) == identityOf(missed))
            name = row[5].toString();
    }
    const QString kind = missed.endgame ? "endgame" : "generated";
    Rules rules{.size = missed.board.size()};
    if (missed.endgame) {
        rules.foursPercent = missed.endgame->formation.endgame().foursPercent;
        rules.goal = missed.endgame->formation.goal();
    }
    m_database.write([=](Connection& database) {
        // A replaced row gets the highest rowid, so among equals the longest unseen goes.
        database.run("DELETE FROM puzzles WHERE rowid IN (SELECT rowid FROM puzzles WHERE game = 0 AND kind = ? AND "
                     "name <> ? ORDER BY solved, rowid DESC LIMIT -1 OFFSET ?)",
                     {kind, name, mostMissed - 1});
        database.run("INSERT OR REPLACE INTO puzzles VALUES (0, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)",
                     {name, kind, missed.schedule.solvedInARow,
                      integer(missed.schedule.triedAt.time_since_epoch().count()), blobs::fromRules(rules),
                      boardAsHex(missed.board),
                      QString::fromUtf8(QJsonDocument(detailsOf(missed)).toJson(QJsonDocument::Compact))});
    });
}

coach::PuzzleRating PuzzleStore::rating(coach::Habit habit) const
{
    return coach::PuzzleRating(
        m_notes.find(ratingKind)[{.name = QString::fromUtf8(nameOf(habit))}].value("steps").toInt());
}

void PuzzleStore::setRating(coach::Habit habit, coach::PuzzleRating rating)
{
    m_notes.put(ratingKind, {.name = QString::fromUtf8(nameOf(habit))}, {{"steps", rating.steps()}});
}

} // namespace twenty48::app
