#include "engine/coach/teaching/progress.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// The games as one, with each counted by its moves.
GameHabits pooled(std::span<const GameHabits> games)
{
    GameHabits pool;
    double cornered = 0;
    double judged = 0;
    for (const auto& [accuracy, tally] : games) {
        const auto moves = static_cast<double>(tally.moves);
        pool.accuracy += accuracy * moves;
        pool.tally.moves += tally.moves;
        pool.tally.totalCost += tally.totalCost;
        cornered += tally.cornerShare.value_or(0) * moves;
        judged += tally.cornerShare ? moves : 0;
        for (std::size_t habit = 0; habit < allHabits.size(); ++habit) {
            pool.tally.times[habit] += tally.times[habit];
            pool.tally.costs[habit] += tally.costs[habit];
        }
    }
    pool.accuracy /= static_cast<double>(std::max<std::size_t>(pool.tally.moves, 1));
    if (judged > 0)
        pool.tally.cornerShare = cornered / judged;
    return pool;
}

Trend trendOf(Habit habit, const HabitTally& before, const HabitTally& now)
{
    // A change counts if it is a fifth of the rate, and more than counts that vary by chance would show. Moves
    // without a corner come in long runs, so they vary far more.
    const auto variance = [habit](const HabitTally& tally) {
        return (habit == Habit::NoCorner ? 30 : 1) * 100 * tally.rateOf(habit) / static_cast<double>(tally.moves);
    };
    const double change = now.rateOf(habit) - before.rateOf(habit);
    if (std::abs(change) <= std::max(2 * std::sqrt(variance(before) + variance(now)), before.rateOf(habit) / 5))
        return Trend::Steady;
    return change < 0 ? Trend::Rarer : Trend::Commoner;
}

Standing standingAt(double accuracy)
{
    constexpr std::array leastAccuracies{30.0, 50.0, 70.0, 85.0};
    return static_cast<Standing>(std::ranges::upper_bound(leastAccuracies, accuracy) - leastAccuracies.begin());
}

} // namespace

std::optional<Progress> progressOver(std::span<const GameHabits> games)
{
    if (games.empty())
        return std::nullopt;
    Progress progress;
    progress.games = std::min(Progress::recentGames, (games.size() + 1) / 2);
    const std::span<const GameHabits> earlier = games.first(games.size() - progress.games);
    const GameHabits now = pooled(games.last(progress.games));
    const GameHabits before = pooled(earlier.last(std::min(Progress::recentGames, earlier.size())));
    progress.accuracy = now.accuracy;
    progress.standing = standingAt(now.accuracy);
    if (!earlier.empty())
        progress.accuracyBefore = before.accuracy;
    for (const Habit habit : allHabits) {
        progress.habits[indexOf(habit)] = {habit, now.tally.rateOf(habit), now.tally.shareOf(habit),
                                           earlier.empty() ? Trend::Unknown : trendOf(habit, before.tally, now.tally)};
    }
    // With no habit that stands out, the costliest kind of error is still the one to work on.
    const std::vector<Habit> named = now.tally.habits();
    const auto costliest = std::ranges::max_element(now.tally.costs.begin() + 1, now.tally.costs.end());
    if (!named.empty() || *costliest > 0)
        progress.practiseNext = named.empty() ? allHabits[costliest - now.tally.costs.begin()] : named.front();
    return progress;
}

} // namespace twenty48::coach
