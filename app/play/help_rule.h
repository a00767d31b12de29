#pragma once

#include "app/storage/stored_game.h"

/// Help is an undo, a hint, autoplay or values shown in that game, or a seed that the player has met before.
namespace twenty48::app {

/// A strict game gets no help until it is over.
inline bool barsHelp(const Game& game)
{
    return game.setup().strict && !game.isOver();
}

/// Whether help now would cost a game its standing as unaided.
inline bool hasStandingToLose(const StoredGame& stored)
{
    return stored.ranked && !stored.game.isOver() && !stored.game.facts().assisted();
}

} // namespace twenty48::app
