#include "engine/history.h"

#include <algorithm>
#include <set>

namespace twenty48 {

void Bests::include(const Facts& facts)
{
    unaided = std::max(unaided, facts.unaidedScore);
    if (facts.assisted())
        assisted = std::max(assisted, facts.peakScore);
}

std::vector<Milestone> milestonesOf(const Game& game)
{
    std::vector<Milestone> milestones;
    Position position = game.setup().start;
    std::size_t moves = 0;
    for (const Turn& turn : game.playedTurns()) {
        const Tile topBefore = position.board.topTile();
        applyTurn(position, turn, game.rules().scoring);
        ++moves;
        if (const Tile top = position.board.topTile(); top > topBefore)
            milestones.push_back({top, moves, turn.time});
    }
    return milestones;
}

Statistics statisticsOf(std::span<const GameSummary> games, const Rules& rules, bool withAssisted)
{
    Statistics statistics;
    std::ranges::copy_if(games, std::back_inserter(statistics.games), [&](const GameSummary& game) {
        return game.ranked && game.rules == rules && (withAssisted || !game.facts.assisted());
    });
    if (statistics.games.empty())
        return statistics;
    std::ranges::stable_sort(statistics.games, {}, &GameSummary::startedAt);

    const auto count = static_cast<double>(statistics.games.size());
    std::array<std::size_t, Tile::maxRank + 1> endedOnRank{};
    double points = 0;
    for (const GameSummary& game : statistics.games) {
        ++endedOnRank[game.facts.peakTile.rank()];
        points += static_cast<double>(game.position.score.points());
        statistics.timePlayed += game.facts.timePlayed;
    }
    statistics.meanScore = Score(static_cast<std::uint64_t>(points / count));
    statistics.winRate = static_cast<double>(std::ranges::count_if(statistics.games, &GameSummary::won)) / count;

    std::size_t reaching = 0;
    for (int rank = Tile::maxRank; reaching < statistics.games.size(); --rank) {
        reaching += endedOnRank[rank];
        if (reaching > 0)
            statistics.reached.push_back({Tile::fromRank(rank), static_cast<double>(reaching) / count});
    }
    std::ranges::reverse(statistics.reached);
    return statistics;
}

int dailyStreak(std::span<const GameSummary> games, std::chrono::sys_days today)
{
    using std::chrono::days;
    std::set<std::chrono::sys_days> played;
    for (const GameSummary& game : games) {
        if (game.ranked && game.day == std::chrono::floor<days>(game.startedAt))
            played.insert(*game.day);
    }
    int streak = 0;
    for (auto day = played.contains(today) ? today : today - days(1); played.contains(day); day -= days(1))
        ++streak;
    return streak;
}

} // namespace twenty48
