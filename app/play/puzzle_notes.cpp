#include "app/play/puzzle_notes.h"

#include <QJsonArray>

#include <algorithm>

namespace twenty48::app {
namespace {

constexpr const char* ratingKind = "puzzle-rating";
constexpr const char* missedKind = "missed-puzzle";

QString storedNameOf(coach::Habit habit)
{
    return QString::fromStdString(std::string(coach::nameOf(habit)));
}

QJsonObject noteOf(const PuzzleNotes::Missed& missed)
{
    QJsonArray ranks;
    for (const Tile tile : missed.board.tiles())
        ranks.append(tile.rank());
    return {{"board", ranks},
            {"habit", storedNameOf(missed.habit)},
            {"solved", missed.recall.solvedInARow},
            {"triedAt", static_cast<qint64>(missed.recall.triedAt.time_since_epoch().count())}};
}

std::optional<PuzzleNotes::Missed> missedIn(const QJsonObject& note)
{
    Board board;
    const QJsonArray ranks = note["board"].toArray();
    const std::optional<coach::Habit> habit = coach::habitNamed(note["habit"].toString().toStdString());
    if (!habit || ranks.size() != board.size().cellCount())
        return std::nullopt;
    for (int index = 0; index < board.size().cellCount(); ++index) {
        const int rank = ranks[index].toInt(-1);
        if (rank < 0 || rank > Rules().goal.rank())
            return std::nullopt;
        board.tiles()[index] = Tile::fromRank(rank);
    }
    return {{board, *habit, {note["solved"].toInt(), Timestamp(Duration(note["triedAt"].toInteger()))}}};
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
    for (const std::optional<Missed>& missed : places()) {
        if (missed && missed->recall.isDue(time))
            found.push_back(*missed);
    }
    std::ranges::stable_sort(found, {}, [](const Missed& missed) { return missed.recall.triedAt; });
    return found;
}

void PuzzleNotes::keep(const Missed& missed)
{
    const Places kept = places();
    // Its own place, else a free one, else that of the best known and, among equals, the longest unseen.
    const auto place = std::ranges::max_element(kept, {}, [&](const std::optional<Missed>& other) {
        const coach::Recall recall = other ? other->recall : coach::Recall();
        return std::tuple(other && other->board == missed.board, !other, recall.solvedInARow,
                          ~recall.triedAt.time_since_epoch().count());
    });
    m_notes.put(missedKind, {.name = QString::number(place - kept.begin())},
                missed.recall.isLearned() ? QJsonObject() : noteOf(missed));
}

PuzzleNotes::Places PuzzleNotes::places() const
{
    Places kept;
    for (const auto& [key, note] : m_notes.find(missedKind)) {
        bool isNumber = false;
        if (const uint place = key.name.toUInt(&isNumber); isNumber && place < kept.size())
            kept[place] = missedIn(note);
    }
    return kept;
}

} // namespace twenty48::app
