#pragma once

#include "engine/game.h"

namespace twenty48::coach {

/// Calls `visit(move, before, after)` for each move that was played, with the index of its turn and the two boards.
template <typename Visit>
void forEachMove(const Game& game, Visit visit)
{
    Position position = game.setup().start;
    for (std::size_t move = 0; move < game.moveCount(); ++move) {
        const Board before = position.board;
        applyTurn(position, game.turns()[move], game.rules().scoring);
        visit(move, before, position.board);
    }
}

} // namespace twenty48::coach
