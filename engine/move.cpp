#include "engine/move.h"

#include <algorithm>

namespace twenty48 {
namespace {

/// The board seen as parallel lanes of cell indices, each starting at the wall that tiles move toward.
struct Lanes {
    int count;
    int length;
    int firstWall;
    int toNextLane;
    int awayFromWall;
};

Lanes lanesToward(Direction direction, Size size)
{
    switch (direction) {
    case Direction::Left:
        return {size.rows, size.cols, 0, size.cols, 1};
    case Direction::Right:
        return {size.rows, size.cols, size.cols - 1, size.cols, -1};
    case Direction::Up:
        return {size.cols, size.rows, 0, 1, size.cols};
    case Direction::Down:
        break;
    }
    return {size.cols, size.rows, size.cellCount() - size.cols, 1, -size.cols};
}

} // namespace

Slid slide(const Board& board, Direction direction, Scoring scoring, Transitions* transitions)
{
    const Size size = board.size();
    const Lanes lanes = lanesToward(direction, size);
    Slid result{.board = board, .gained = {}, .moved = false};
    const std::span<Tile> tiles = result.board.tiles();

    for (int lane = 0; lane < lanes.count; ++lane) {
        const int wall = lanes.firstWall + lane * lanes.toNextLane;
        int firstFree = wall;
        Tile unmerged; // The last tile placed, unless it came from a merge.
        for (int depth = 0; depth < lanes.length; ++depth) {
            const int from = wall + depth * lanes.awayFromWall;
            const Tile tile = tiles[from];
            if (tile.isEmpty())
                continue;
            const bool merges = tile.mergesWith(unmerged);
            const int to = merges ? firstFree - lanes.awayFromWall : firstFree;
            tiles[from] = Tile();
            tiles[to] = merges ? tile.doubled() : tile;
            unmerged = merges ? Tile() : tile;
            firstFree = to + lanes.awayFromWall;
            result.moved |= to != from;
            if (merges)
                result.gained += pointsFor(tiles[to], scoring);
            if (transitions && to != from)
                transitions->emplace_back(Slide{size.cellAt(from), size.cellAt(to), tile});
            if (transitions && merges)
                transitions->emplace_back(Merge{size.cellAt(to), tiles[to]});
        }
    }
    return result;
}

bool canMove(const Board& board, Direction direction)
{
    return slide(board, direction).moved;
}

bool isStuck(const Board& board)
{
    return std::ranges::none_of(allDirections, [&](Direction direction) { return canMove(board, direction); });
}

} // namespace twenty48
