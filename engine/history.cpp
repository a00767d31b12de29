#include "engine/history.h"

#include <algorithm>

namespace twenty48 {

void Bests::include(const GameSummary& game)
{
    unaided = std::max(unaided, game.facts.unaidedScore);
    if (game.facts.assisted() && !game.isCoachs())
        assisted = std::max(assisted, game.facts.peakScore);
}

std::vector<Milestone> milestonesOf(const Game& game)
{
    std::vector<Milestone> milestones;
    forEachMove(game, [&](std::size_t move, const Board& before, const Board& after) {
        if (const Tile top = after.topTile(); top > before.topTile())
            milestones.push_back({top, move + 1, game.turns()[move].time});
    });
    return milestones;
}

Statistics statisticsOf(std::span<const GameSummary> games, const Rules& rules, bool withAssisted)
{
    Statistics statistics;
    double wins = 0;
    double decided = 0;
    for (const GameSummary& game : games) {
        if (!game.isPlayers() || game.rules != rules || (!withAssisted && game.facts.assisted()))
            continue;
        if (game.over)
            statistics.games.push_back(game);
        wins += game.won() ? 1 : 0;
        decided += game.won() || game.over ? 1 : 0;
        statistics.timePlayed += game.facts.timePlayed;
    }
    statistics.winRate = decided > 0 ? wins / decided : 0;
    if (statistics.games.empty())
        return statistics;
    std::ranges::stable_sort(statistics.games, {}, &GameSummary::startedAt);

    const auto count = static_cast<double>(statistics.games.size());
    std::array<std::size_t, Tile::maxRank + 1> endedOnRank{};
    double points = 0;
    for (const GameSummary& game : statistics.games) {
        ++endedOnRank[game.facts.peakTile.rank()];
        points += static_cast<double>(game.position.score.points());
    }
    statistics.meanScore = Score(static_cast<std::uint64_t>(points / count));

    std::size_t reaching = 0;
    for (int rank = Tile::maxRank; reaching < statistics.games.size(); --rank) {
        reaching += endedOnRank[rank];
        if (reaching > 0)
            statistics.reached.push_back({Tile::fromRank(rank), static_cast<double>(reaching) / count});
    }
    std::ranges::reverse(statistics.reached);
    return statistics;
}

std::map<std::chrono::sys_days, int> streakDays(std::span<const GameSummary> games)
{
    using namespace std::chrono;
    std::map<sys_days, minutes> zones;
    for (const GameSummary& game : games) {
        if (game.isPlayers() && game.day && game.onTimeIn)
            zones[*game.day] = *game.onTimeIn;
    }
    std::map<sys_days, int> lengths;
    for (auto day = zones.begin(), last = day; day != zones.end(); last = day++) {
        const days step = day->first - last->first;
        const bool goesOn = step == days(1) || (step == days(2) && day->second > last->second);
        lengths[day->first] = goesOn ? lengths[last->first] + 1 : 1;
    }
    return lengths;
}

int dailyStreak(std::span<const GameSummary> games, std::chrono::sys_days today)
{
    using std::chrono::days;
    const std::map<std::chrono::sys_days, int> lengths = streakDays(games);
    // After a flight west, the latest day can be tomorrow.
    const auto next = lengths.upper_bound(today + days(1));
    if (next == lengths.begin())
        return 0;
    const auto [day, length] = *std::prev(next);
    const bool followedUtc = std::ranges::any_of(games, [latest = day](const GameSummary& game) {
        return game.day == latest && game.onTimeIn == zoneOfUtcDays;
    });
    return today - day <= days(followedUtc ? 2 : 1) ? length : 0;
}

} // namespace twenty48
