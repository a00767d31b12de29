#include "ui/daily/daily_results.h"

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

} // namespace twenty48::ui
