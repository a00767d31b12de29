#include "engine/coach/teaching/anchor.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

std::array<Cell, 4> cornersOf(Size size)
{
    return {{{size.rows - 1, 0}, {size.rows - 1, size.cols - 1}, {0, 0}, {0, size.cols - 1}}};
}

/// The two anchors that a corner can have: along its row, and along its column.
std::array<Anchor, 2> anchorsAt(Cell corner, Size size)
{
    const Direction vertical = corner.row == 0 ? Direction::Up : Direction::Down;
    const Direction horizontal = corner.col == 0 ? Direction::Left : Direction::Right;
    Anchor alongRow{corner, vertical, horizontal, {}};
    Anchor alongColumn{corner, horizontal, vertical, {}};
    for (int step = 0; step < size.cols; ++step)
        alongRow.row.push_back({corner.row, corner.col == 0 ? step : corner.col - step});
    for (int step = 0; step < size.rows; ++step)
        alongColumn.row.push_back({corner.row == 0 ? step : corner.row - step, corner.col});
    return {alongRow, alongColumn};
}

} // namespace

Direction opposite(Direction direction)
{
    constexpr std::array opposites{Direction::Right, Direction::Left, Direction::Down, Direction::Up};
    return opposites[indexOf(direction)];
}

bool topIsInCorner(const Board& board)
{
    const Tile top = board.topTile();
    return std::ranges::any_of(cornersOf(board.size()), [&](Cell corner) { return board[corner] == top; });
}

std::optional<Anchor> anchorOf(const Board& board)
{
    const Tile top = board.topTile();
    std::optional<Anchor> heaviest;
    double most = 0;
    for (const Cell corner : cornersOf(board.size())) {
        if (top < leastAnchorTile || board[corner] != top)
            continue;
        for (Anchor& anchor : anchorsAt(corner, board.size())) {
            // The top tile is left out, since beside a huge one the others would round to nothing.
            double weight = 0;
            for (const Cell cell : anchor.row)
                weight += cell == corner ? 0 : static_cast<double>(board[cell].value());
            if (!heaviest || weight > most) {
                heaviest = std::move(anchor);
                most = weight;
            }
        }
    }
    return heaviest;
}

bool isLocked(const Board& board, const std::vector<Cell>& row)
{
    const auto areEqual = [&](Cell one, Cell next) { return board[one].mergesWith(board[next]); };
    return std::ranges::none_of(row, [&](Cell cell) { return board[cell].isEmpty(); }) &&
           std::ranges::adjacent_find(row, areEqual) == row.end();
}

} // namespace twenty48::coach
