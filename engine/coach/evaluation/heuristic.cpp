#include "engine/coach/evaluation/heuristic.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

constexpr std::array<int, Tile::maxRank + 1> rankCubes = [] {
    std::array<int, Tile::maxRank + 1> cubes{};
    for (int rank = 0; rank <= Tile::maxRank; ++rank)
        cubes[rank] = rank * rank * rank;
    return cubes;
}();

void addLine(Traits& traits, std::span<const Tile> tiles, int first, int stride, int length)
{
    int previous = tiles[first].rank();
    int lastTile = previous;
    int unpaired = previous;
    int change = 0;
    int tileChange = 0;
    const int firstCube = rankCubes[previous];
    int firstTile = previous;
    for (int step = 1; step < length; ++step) {
        const int rank = tiles[first + step * stride].rank();
        change += std::abs(rankCubes[rank] - rankCubes[previous]);
        previous = rank;
        if (rank == 0)
            continue;
        tileChange += lastTile == 0 ? 0 : std::abs(rank - lastTile);
        firstTile = firstTile == 0 ? rank : firstTile;
        lastTile = rank;
        traits.pairs += rank == unpaired ? 1 : 0;
        unpaired = rank == unpaired ? 0 : rank;
    }
    // A line in order changes by no more than the difference between its ends.
    traits.disorder += (change - std::abs(rankCubes[previous] - firstCube)) / 2.0;
    traits.stepsOutOfOrder += (tileChange - std::abs(lastTile - firstTile)) / 2;
}

} // namespace

Traits traitsOf(const Board& board)
{
    const auto [rows, cols] = board.size();
    Traits traits;
    for (int row = 0; row < rows; ++row)
        addLine(traits, board.tiles(), row * cols, 1, cols);
    for (int col = 0; col < cols; ++col)
        addLine(traits, board.tiles(), col, cols, rows);
    int bulk = 0;
    for (const Tile tile : board.tiles()) {
        traits.emptyCells += tile.isEmpty() ? 1 : 0;
        bulk += rankCubes[tile.rank()];
    }
    traits.bulk = bulk;
    return traits;
}

double heuristicValue(const Board& slid)
{
    const Traits traits = traitsOf(slid);
    const double cost = traits.disorder + 0.5 * traits.bulk - 10 * traits.pairs - 10 * traits.emptyCells;
    // Keeps the value above 0, and nearly linear in the cost, whatever the size of the board and its tiles.
    const double scale = 4000.0 * slid.size().cellCount();
    return 100 * scale / (scale + cost);
}

double heuristicOutlook(const Board& slid, const Rules& rules)
{
    const Traits traits = traitsOf(slid);
    const double room = traits.emptyCells + 0.5 * traits.pairs - 0.15 * traits.stepsOutOfOrder;
    const double spread = 1.5 + 0.5 * rules.spawnCount;
    return 0.99 / (1 + std::exp((rules.spawnCount - room) / spread));
}

} // namespace twenty48::coach
