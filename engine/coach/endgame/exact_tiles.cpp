#include "engine/coach/endgame/exact_tiles.h"

#include <algorithm>
#include <functional>

namespace twenty48::coach::exact {

std::optional<Board> withinTileLimits(Board board)
{
    const int cells = board.size().cellCount();
    if (cells > mostCells)
        return std::nullopt;
    std::array<Tile, mostCells + 1> sorted{};
    std::ranges::partial_sort_copy(board.tiles(), sorted, std::greater());

    // A tile at or above its limit is a wall, if it and all larger tiles differ: the remaining cells can never build
    // its twin. The size of a wall makes no difference, so it is lowered to its limit.
    bool allDiffer = true;
    for (int place = 0; place < cells; ++place) {
        allDiffer = allDiffer && sorted[place] != sorted[place + 1];
        const Tile limit = Tile::fromRank(rankLimit(board.size(), place));
        if (sorted[place] <= limit)
            continue;
        if (!allDiffer)
            return std::nullopt;
        sorted[place] = limit;
    }

    // Only walls change, and each is found by how many tiles exceed it.
    const Board typed = board;
    for (Tile& tile : board.tiles())
        tile = sorted[std::ranges::count_if(typed.tiles(), [&](Tile other) { return other > tile; })];
    return board;
}

} // namespace twenty48::coach::exact
