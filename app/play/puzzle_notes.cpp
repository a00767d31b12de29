#include "app/play/puzzle_notes.h"

#include "engine/input_error.h"

#include <QJsonArray>

#include <algorithm>

namespace twenty48::app {
namespace {

constexpr const char* ratingKind = "puzzle-rating";
constexpr const char* missedKind = "missed-puzzle";
constexpr const char* slipKind = "endgame-mistake";

QString storedNameOf(coach::Habit habit)
{
    return QString::fromStdString(std::string(coach::nameOf(habit)));
}

QJsonObject noteOf(const PuzzleNotes::Missed& missed)
{
    QJsonArray ranks;
    for (const Tile tile : missed.board.tiles())
        ranks.append(tile.rank());
    QJsonObject note{{"board", ranks},
                     {"solved", missed.recall.solvedInARow},
                     {"triedAt", static_cast<qint64>(missed.recall.triedAt.time_since_epoch().count())}};
    if (!missed.endgame) {
        note["habit"] = storedNameOf(missed.habit);
        return note;
    }
    QJsonArray chances;
    for (const std::optional<double> chance : missed.endgame->chances)
        chances.append(chance ? QJsonValue(*chance) : QJsonValue());
    // The board alone does not tell them: a goal tile in the wrong cell is no wall.
    QJsonArray walls;
    for (const Cell wall : missed.endgame->formation.walls())
        walls.append(wall.row * missed.board.size().cols + wall.col);
    note["walls"] = walls;
    note["rows"] = missed.board.size().rows;
    note["goal"] = missed.endgame->formation.goal().rank();
    note["fours"] = missed.endgame->formation.endgame().foursPercent;
    note["chances"] = chances;
    note["played"] = static_cast<int>(missed.endgame->played);
    return note;
}

std::optional<Board> boardIn(const QJsonObject& note, Size size, int largestRank)
{
    const QJsonArray ranks = note["board"].toArray();
    if (!size.isValid() || ranks.size() != size.cellCount())
        return std::nullopt;
    Board board(size);
    for (int index = 0; index < size.cellCount(); ++index) {
        const int rank = ranks[index].toInt(-1);
        if (rank < 0 || rank > largestRank)
            return std::nullopt;
        board.tiles()[index] = Tile::fromRank(rank);
    }
    return board;
}

coach::Recall recallIn(const QJsonObject& note)
{
    return {note["solved"].toInt(), Timestamp(Duration(note["triedAt"].toInteger()))};
}

std::optional<PuzzleNotes::Missed> missedIn(const QJsonObject& note)
{
    const std::optional<Board> board = boardIn(note, {}, Rules().goal.rank());
    const std::optional<coach::Habit> habit = coach::habitNamed(note["habit"].toString().toStdString());
    if (!board || !habit)
        return std::nullopt;
    return {{*board, *habit, recallIn(note)}};
}

std::optional<PuzzleNotes::Missed> slipIn(const QJsonObject& note)
{
    const int rows = std::max(note["rows"].toInt(), 1);
    const std::optional<Board> board =
        boardIn(note, {rows, static_cast<int>(note["board"].toArray().size()) / rows}, Tile::maxRank);
    if (!board)
        return std::nullopt;
    Board walls = *board;
    for (int index = 0; index < walls.size().cellCount(); ++index) {
        if (!note["walls"].toArray().contains(index))
            walls.tiles()[index] = Tile();
    }
    try {
        const Rules rules{.size = board->size(), .foursPercent = std::clamp(note["fours"].toInt(), 0, 100)};
        coach::EndgameSlip slip{{walls, Tile::fromRank(std::clamp(note["goal"].toInt(), 0, Tile::maxRank)), rules},
                                {},
                                allDirections[std::clamp(note["played"].toInt(), 0, 3)]};
        for (const Direction move : allDirections) {
            if (slip.formation.allows(*board, move))
                slip.chances[indexOf(move)] = std::clamp(note["chances"][static_cast<int>(move)].toDouble(), 0.0, 1.0);
        }
        if (!slip.chances[indexOf(slip.played)] || coach::fitOf(slip.chances, slip.played) == 1)
            return std::nullopt;
        return {{.board = *board, .recall = recallIn(note), .endgame = slip}};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string identityOf(const PuzzleNotes::Missed& missed)
{
    return missed.endgame ? missed.endgame->formation.keyOf(missed.board) : toText(missed.board);
}

} // namespace

coach::PuzzleRating PuzzleNotes::rating(coach::Habit habit) const
{
    return coach::PuzzleRating(m_notes.find(ratingKind)[{.name = storedNameOf(habit)}].value("steps").toInt());
}

void PuzzleNotes::setRating(coach::Habit habit, coach::PuzzleRating rating)
{
    m_notes.put(ratingKind, {.name = storedNameOf(habit)}, {{"steps", rating.steps()}});
}

std::vector<PuzzleNotes::Missed> PuzzleNotes::due(Timestamp time) const
{
    std::vector<Missed> found;
    for (const char* kind : {missedKind, slipKind}) {
        for (const Place& place : places(kind)) {
            if (place.missed && place.missed->recall.isDue(time))
                found.push_back(*place.missed);
        }
    }
    std::ranges::stable_sort(found, {}, [](const Missed& missed) { return missed.recall.triedAt; });
    return found;
}

void PuzzleNotes::keep(const Missed& missed)
{
    const char* kind = missed.endgame ? slipKind : missedKind;
    const Places kept = places(kind);
    const std::string identity = identityOf(missed);
    // Its own place, else a free one, else that of the best known and, among equals, the longest unseen.
    const auto place = std::ranges::max_element(kept, {}, [&](const Place& candidate) {
        const std::optional<Missed>& other = candidate.missed;
        const coach::Recall recall = other ? other->recall : coach::Recall();
        return std::tuple(other && identityOf(*other) == identity, !other, recall.solvedInARow,
                          -qint64{candidate.order}, ~recall.triedAt.time_since_epoch().count());
    });
    QJsonObject note = noteOf(missed);
    note["order"] = qint64{std::ranges::max_element(kept, {}, &Place::order)->order} + 1;
    m_notes.put(kind, {.name = QString::number(place - kept.begin())},
                missed.recall.isLearned() ? QJsonObject() : note);
}

PuzzleNotes::Places PuzzleNotes::places(const char* kind) const
{
    Places kept;
    for (const auto& [key, note] : m_notes.find(kind)) {
        bool isNumber = false;
        if (const uint place = key.name.toUInt(&isNumber); isNumber && place < kept.size())
            kept[place] = {kind == slipKind ? slipIn(note) : missedIn(note), note["order"].toInt()};
    }
    return kept;
}

} // namespace twenty48::app
