#include "app/play/own_games.h"

namespace twenty48::app {

std::vector<coach::GameHabits> recentHabits(const GameStore& games, const HabitStore& habits, const Rules& rules,
                                            const GameSummary* before)
{
    constexpr int latestGames = 20;
    std::vector<coach::GameHabits> found;
    for (const GameSummary& game : games.lastFinished(latestGames, rules)) {
        const bool isEarlier = !before || (game.id != before->id && game.playedAt <= before->playedAt);
        if (const auto known = isEarlier && !game.isCoachs() ? habits.of(game.id) : std::nullopt)
            found.insert(found.begin(), *known);
    }
    return found;
}

} // namespace twenty48::app
