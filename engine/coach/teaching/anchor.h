#pragma once

#include "engine/board.h"
#include "engine/direction.h"

#include <optional>
#include <vector>

namespace twenty48::coach {

/// Below this, a top tile is too small for its place to matter.
inline constexpr Tile leastAnchorTile = Tile::fromRank(5);

/// The corner that holds the top tile, and the anchor row: the heavier of the two edges that meet there.
struct Anchor {
    Cell corner;
    /// Toward the wall that the row lies on.
    Direction down = Direction::Down;
    /// Along the row, toward the corner.
    Direction home = Direction::Left;
    /// From the corner on. It is a column if `down` is left or right.
    std::vector<Cell> row;
};

Direction opposite(Direction direction);

bool topIsInCorner(const Board& board);

/// Nothing unless the top tile is in a corner and at least `leastAnchorTile`.
std::optional<Anchor> anchorOf(const Board& board);

/// No move along `row` can shift it: it is full, and no neighbours in it are equal.
bool isLocked(const Board& board, const std::vector<Cell>& row);

} // namespace twenty48::coach
