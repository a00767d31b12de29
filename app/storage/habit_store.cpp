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
    tally.totalCost = note["cost"].toDouble();
    if (note["corner"].isDouble())
        tally.cornerShare = note["corner"].toDouble();
    for (const coach::Habit habit : coach::allHabits) {
        tally.times[indexOf(habit)] = countIn(note[keyOf(habit)][0]);
        tally.costs[indexOf(habit)] = note[keyOf(habit)][1].toDouble();
    }
    return coach::GameHabits{note["accuracy"].toDouble(), tally};
}

void HabitStore::save(GameId game, const coach::GameHabits& habits)
{
    const coach::HabitTally& tally = habits.tally;
    QJsonObject note{{"version", coach::reviewVersion},
                     {"accuracy", habits.accuracy},
                     {"cost", tally.totalCost},
                     {"moves", static_cast<qint64>(tally.moves)}};
    if (tally.cornerShare)
        note["corner"] = *tally.cornerShare;
    for (const coach::Habit habit : coach::allHabits)
        note[keyOf(habit)] = QJsonArray{static_cast<qint64>(tally.times[indexOf(habit)]), tally.costs[indexOf(habit)]};
    m_notes.put(habitsKind, {game}, note);
}

std::set<GameId> HabitStore::claimedGames() const
{
    std::set<GameId> games;
    for (const QVariantList& row : m_database.rows("SELECT game FROM claims WHERE own"))
        games.insert(GameId{row[0].toLongLong()});
    return games;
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
