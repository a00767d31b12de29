#include "app/desktop/services.h"
#include "app/play/own_games.h"

#include <QCoreApplication>

namespace twenty48::app {

void Services::showCoachFailure(const Failure& failure) const
{
    messages.showError(
        failure.outOfMemory
            ? QCoreApplication::translate("CoachFailure", "The coach ran out of memory. You can play on.")
            : QCoreApplication::translate("CoachFailure", "The coach could not finish: %1. You can play on.")
                  .arg(failure.cause));
}

coach::Progress Services::progress(const Rules& rules, const GameSummary* before) const
{
    return coach::progressOver(recentHabits(library.games, library.reviews.habits(), rules, before));
}

int Services::streakAt(const GameSummary& game) const
{
    return game.day && game.onTimeIn && game.isPlayers() ? streakDays(library.games.dailies())[*game.day] : 0;
}

GameSnapshot Services::loadGame(GameId id) const
{
    GameSnapshot stored = library.games.load(id);
    if (!stored)
        messages.showError(QCoreApplication::translate("Services", "This game cannot be read just now."));
    return stored;
}

} // namespace twenty48::app
