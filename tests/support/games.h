#pragma once

#include "engine/game.h"

#include <string_view>

namespace twenty48::testing {

/// From the form that `toText` writes, without the product's own reader.
Board boardOf(std::string_view text);

/// A quarter turn clockwise.
inline Board rotated(const Board& board)
{
    const auto [rows, cols] = board.size();
    Board turned(Size{cols, rows});
    for (int index = 0; index < board.size().cellCount(); ++index)
        turned[{index % cols, rows - 1 - index / cols}] = board.tiles()[index];
    return turned;
}

/// About a third of the cells empty, the rest of rank 1 to `topRank`.
Board randomBoard(Random& random, Size size, int topRank);
Size randomSize(Random& random);

/// Plays random legal moves until there are `moves` more or the game is over.
void playRandomly(Game& game, std::size_t moves, Seed choices = Seed{1});
Game randomGame(const Rules& rules, Seed seed, std::size_t moves);

} // namespace twenty48::testing
