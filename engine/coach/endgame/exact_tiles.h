#pragma once

#include "engine/board.h"

#include <optional>

namespace twenty48::coach::exact {

inline constexpr int mostCells = 9;

/// The tile limits: the highest rank that play can put in each place of a board's tiles, sorted largest first and
/// counted from 0. On 3x3 that is 1024, 512 and so on down to 4. No move or new tile takes a board out of them.
constexpr int rankLimit(Size size, int place)
{
    return size.cellCount() + 1 - place;
}

/// Above the tile sum of every board within the limits.
constexpr int tileSumLimit(Size size)
{
    return 2 << rankLimit(size, 0);
}

/// A board within the tile limits that plays and scores as `board` does. Nothing if there is none, or if the board
/// has more than `mostCells`.
std::optional<Board> withinTileLimits(Board board);

} // namespace twenty48::coach::exact
