#include "engine/coach/training/points_learner.h"

#include <algorithm>
#include <vector>

namespace twenty48::coach {
namespace {

/// Lines of `width` cells from the top left corner. A winding path turns back at the end of each line.
std::vector<Cell> pathAlongLines(Size size, bool alongRows, int width, bool winding)
{
    std::vector<Cell> path;
    for (int line = 0; line < (alongRows ? size.rows : size.cols); ++line) {
        for (int step = 0; step < width; ++step) {
            const int along = winding && line % 2 == 1 ? width - 1 - step : step;
            path.push_back(alongRows ? Cell{line, along} : Cell{along, line});
        }
    }
    return path;
}

/// Every cell, by its distance from the top left corner plus a random amount up to `noise`.
std::vector<Cell> pathFromCorner(Size size, int noise, Random& random)
{
    std::vector<std::pair<int, Cell>> ranked;
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        ranked.emplace_back(10 * cell.row + 7 * cell.col + random.below(noise), cell);
    }
    std::ranges::sort(ranked);
    std::vector<Cell> path(ranked.size());
    std::ranges::transform(ranked, path.begin(), &std::pair<int, Cell>::second);
    return path;
}

std::vector<Cell> randomPath(Size size, Random& random)
{
    const int style = random.below(10);
    if (style < 7) {
        const bool alongRows = random.below(3) != 0;
        const int width = style < 5 ? 3 : (alongRows ? size.cols : size.rows);
        return pathAlongLines(size, alongRows, width, random.below(style < 5 ? 2 : 6) != 0);
    }
    constexpr std::array noises{7, 20, 60};
    return pathFromCorner(size, noises[style - 7], random);
}

} // namespace

Bitboard dealFormation(Size size, Tile top, Random& random)
{
    Board board(size);
    const int smallest = 3 + random.below(4);
    int rank = top.rank() - std::min(random.below(5), random.below(5));
    for (const Cell cell : randomPath(size, random)) {
        if (rank < smallest || board.emptyCount() <= 2)
            break;
        board[cell] = Tile::fromRank(rank);
        do
            --rank;
        while (random.below(4) == 0);
    }
    for (int tries = random.below(10); tries > 0 && board.emptyCount() > 2; --tries) {
        if (Tile& tile = board[size.cellAt(random.below(size.cellCount()))]; tile.isEmpty())
            tile = Tile::fromRank(1 + std::min(random.below(4), random.below(4)));
    }
    return Bitboard::of(board);
}

} // namespace twenty48::coach
