#include "app/storage/habit_store.h"

#include "app/storage/sql/database.h"

#include <QJsonArray>

namespace twenty48::app {
namespace {

constexpr QLatin1String habitsKind("habits");

QString keyOf(coach::Habit habit)
{
    return QString::fromStdString(std::string(nameOf(habit)));
}

std::size_t countIn(const QJsonValue& value)
{
    return static_cast<std::size_t>(std::max<qint64>(value.toInteger(), 0));
}

} // namespace

std::optional<coach::GameHabits> HabitStore::of(GameId game) const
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
        tally.chances[indexOf(habit)] = countIn(note[keyOf(habit)][2]);
        tally.times[indexOf(habit)] = countIn(note[keyOf(habit)][0]);
        tally.timesPaid[indexOf(habit)] = countIn(note[keyOf(habit)][1]);
    }
    return coach::GameHabits{note["accuracy"].isDouble() ? std::optional(note["accuracy"].toDouble()) : std::nullopt,
                             tally};
}

void HabitStore::save(GameId game, const coach::GameHabits& habits)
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
        note[keyOf(habit)] = QJsonArray{static_cast<qint64>(tally.times[indexOf(habit)]),
                                        static_cast<qint64>(tally.timesPaid[indexOf(habit)]),
                                        static_cast<qint64>(tally.chances[indexOf(habit)])};
    m_notes.put(habitsKind, {game}, note);
}

bool HabitStore::isClaimed(GameId game) const
{
    return m_database.value("SELECT own FROM claims WHERE game = ?", {integer(game)}).toBool();
}

void HabitStore::setClaimed(GameId game, bool claimed)
{
    // A withdrawn claim keeps its row, or a repair would bring it back.
    m_database.write("INSERT OR REPLACE INTO claims VALUES (?, ?)", {integer(game), claimed});
}

} // namespace twenty48::app
