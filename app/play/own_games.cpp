#include "app/play/own_games.h"

namespace twenty48::app {

bool isOwnPlay(const GameSummary& game, bool claimed)
{
    return (game.ranked || claimed) && game.facts.autoplayed * 10 <= game.moves;
}

std::vector<coach::GameHabits> ownHabitsAmong(std::span<const GameSummary> games, const Rules& rules,
                                              const HabitStore& habits)
{
    const std::set<GameId> claimed = habits.claimedGames();
    std::vector<const GameSummary*> reviewed;
    for (const GameSummary& game : games) {
        if (game.accuracy && game.rules == rules && isOwnPlay(game, claimed.contains(game.id)))
            reviewed.push_back(&game);
    }
    std::ranges::stable_sort(reviewed, std::greater(), &GameSummary::playedAt);
    std::vector<coach::GameHabits> own;
    for (const GameSummary* game : reviewed) {
        if (own.size() == 2 * coach::Progress::recentGames)
            break;
        if (const std::optional<coach::GameHabits> known = habits.of(game->id); known && known->isTelling())
            own.insert(own.begin(), *known);
    }
    return own;
}

std::optional<coach::GameHabits> habitsOfGameBefore(const GameSummary& game, const GameStore& games,
                                                    const HabitStore& habits)
{
    constexpr int latestGames = 20;
    for (const GameSummary& other : game.ranked ? games.lastFinished(latestGames) : std::vector<GameSummary>()) {
        if (other.id != game.id && other.playedAt <= game.playedAt && other.rules == game.rules &&
            isOwnPlay(other, false))
            return habits.of(other.id);
    }
    return std::nullopt;
}

} // namespace twenty48::app
