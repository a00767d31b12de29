#include "ui/daily/daily_results.h"

#include "ui/words.h"

#include <QLocale>

#include <algorithm>

namespace twenty48::ui {

DailyResults::DailyResults(std::vector<GameSummary> dailies, Day today, RivalsOf rivalsOf)
    : m_games(std::move(dailies)), m_today(today), m_rivalsOf(std::move(rivalsOf))
{
    std::erase_if(m_games, [&](const GameSummary& game) {
        return !game.ranked || !game.day || game.day > today + std::chrono::days(1);
    });
    m_streakDays = streakDays(m_games);
    for (std::size_t index = 0; index < m_games.size(); ++index) {
        const GameSummary& game = m_games[index];
        if (game.rules == Rules() || !m_gameOfDay.contains(*game.day))
            m_gameOfDay[*game.day] = index;
    }
}

const GameSummary* DailyResults::gameOf(Day day) const
{
    const auto found = m_gameOfDay.find(day);
    return found == m_gameOfDay.end() ? nullptr : &m_games[found->second];
}

bool DailyResults::wasPlayedOnTime(Day day) const
{
    return m_streakDays.contains(day);
}

int DailyResults::longestStreak() const
{
    int longest = 0;
    for (const auto& [day, length] : m_streakDays)
        longest = std::max(longest, length);
    return longest;
}

std::optional<DailyResults::Standing> DailyResults::standingOf(const GameSummary& game) const
{
    const std::vector<Score> rivals = m_rivalsOf && !game.isCoachs() ? m_rivalsOf(game) : std::vector<Score>();
    if (rivals.empty())
        return std::nullopt;
    Standing standing;
    standing.count = rivals.size() + 1;
    double points = 0;
    for (const Score score : rivals) {
        standing.rank += score > game.position.score ? 1 : 0;
        standing.best = std::max(standing.best, score);
        points += static_cast<double>(score.points());
    }
    standing.mean = Score(static_cast<std::uint64_t>(points / static_cast<double>(rivals.size())));
    return standing;
}

QString DailyWords::month(Day day)
{
    const QDate date = Words::dateOf(day);
    //: A month's name and its year.
    return tr("%1 %2").arg(QLocale().standaloneMonthName(date.month()), QString::number(date.year()));
}

QString DailyWords::date(const DailyResults& results, Day day)
{
    return Words::joined({day == results.today() ? tr("Today") : QString(), QLocale().toString(Words::dateOf(day))});
}

QString DailyWords::result(const DailyResults& results, Day day)
{
    const GameSummary* game = results.gameOf(day);
    if (!game)
        return tr("Not played");
    return Words::joined({tr("%1 points").arg(Words::points(game->position.score)),
                          tr("top tile %1").arg(Words::tile(game->position.board.topTile())),
                          game->rules == Rules() ? QString() : Words::rules(game->rules),
                          game->over ? QString() : tr("In progress"),
                          game->facts.assisted() ? tr("Assisted") : QString(),
                          results.wasPlayedOnTime(day) ? QString() : tr("Outside the streak")});
}

QString DailyWords::remark(const DailyResults& results, Day day)
{
    const GameSummary* game = results.gameOf(day);
    if (!game && day != results.today())
        return tr("You can still catch up on it, outside the streak.");
    if (!game && results.streak() > 0)
        return tr("Play it today to keep your streak.");
    if (!game)
        return tr("Everyone gets the same tiles. Play it today to begin a streak.");
    const std::optional<DailyResults::Standing> standing = results.standingOf(*game);
    if (!standing)
        return game->over && !game->isCoachs() ? tr("Finish another daily to see how they compare.") : QString();
    return game->over ? comparison(*game, *standing) : QString();
}

QString DailyWords::comparison(const GameSummary& game, const DailyResults::Standing& standing)
{
    const QString count = Words::number(standing.count);
    if (game.facts.assisted())
        return tr("Number %1 of your %2 dailies.").arg(Words::number(standing.rank), count);
    if (standing.rank == 1)
        return tr("The best of your %1 unaided dailies.").arg(count);
    return tr("Number %1 of your %2 unaided dailies.").arg(Words::number(standing.rank), count);
}

QString DailyWords::countdown(Duration untilNext)
{
    const qint64 left = std::chrono::ceil<std::chrono::minutes>(untilNext).count();
    const QString wait = left < 60 ? tr("%1 min").arg(left) : tr("%1 h %2 min").arg(left / 60).arg(left % 60);
    //: %1 is a wait, such as "3 h 5 min".
    return tr("Next one in %1").arg(wait);
}

} // namespace twenty48::ui
