#include "engine/coach/endgame_tables.h"

#include "engine/coach/support/parallel_for.h"
#include "engine/input_error.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// That bars one direction for good, and more than halves the boards that play can reach.
bool hasRowOfWalls(const Endgame& endgame)
{
    return std::ranges::any_of(Grid<4, 4>::symmetries(endgame.walls),
                               [](Bitboard walls) { return (walls.bits & 0xffff) == 0xffff; });
}

/// The smaller the table, the more can be afforded.
Pruning usualPruning(const Endgame& endgame)
{
    const auto goal = static_cast<int>(endgame.goal.value());
    // Room to build the goal a second time, after the first has landed in the wrong cell.
    if (endgame.freeCells() <= 9)
        return {.smallTileSum = 160, .overshoot = std::min(goal, 256) + 96, .pairs = 2};
    if (endgame.freeCells() > 10)
        return {.smallTileSum = 110, .overshoot = 56};
    if (goal >= 256 && hasRowOfWalls(endgame))
        return {.smallTileSum = 160, .overshoot = 128, .pairs = 2};
    return {.smallTileSum = 128, .overshoot = 64, .pairs = 2};
}

/// Wide enough to leave `board` room for play. It grows in steps, so that boards which are alike share a table.
Pruning pruningAround(const Endgame& endgame, Bitboard board)
{
    constexpr int room = 24;
    constexpr int step = 48;
    const Pruning needed = Pruning::tightestFor(endgame, board);
    Pruning pruning = usualPruning(endgame);
    while (pruning.smallTileSum < needed.smallTileSum + room)
        pruning.smallTileSum += step;
    while (pruning.overshoot < needed.overshoot + room)
        pruning.overshoot += step;
    pruning.pairs = std::max(pruning.pairs, needed.pairs);
    for (const Bitboard afterstate : endgame.slides(board).boards) {
        if (endgame.allows(board, afterstate))
            pruning.pairs = std::max(pruning.pairs, Pruning::tightestFor(endgame, afterstate).pairs);
    }
    return pruning;
}

/// Counts the boards with an empty cell that a pruning keeps, from a sum up, by the number of tiles of each rank.
struct KeptBoards {
    const Pruning& pruning;
    int leastSum;
    int largestSum;

    double count(int rank, int cells, int sum, int pairs) const
    {
        if (sum + (1 << rank) > largestSum || cells == 1)
            return sum >= leastSum ? 1 : 0;
        const bool isSmall = rank <= Pruning::largestSmallRank;
        double boards = 0;
        double ways = 1;
        for (int tiles = 0; tiles < cells; ++tiles) {
            const int newSum = sum + (tiles << rank);
            const int newPairs = pairs + (isSmall ? 0 : std::max(tiles - 1, 0));
            if (newSum > largestSum || (isSmall && newSum > pruning.smallTileSum) || newPairs > pruning.pairs)
                break;
            boards += ways * count(rank + 1, cells - tiles, newSum, newPairs);
            ways = ways * (cells - tiles) / (tiles + 1);
        }
        return boards;
    }
};

/// By half the sum, the ways to fill that many cells: the bits of the solver's sets.
std::vector<double> layerBits(int cells, int largestSum)
{
    std::vector<double> ways(largestSum / 2 + 1);
    ways[0] = 1;
    for (int cell = 0; cell < cells; ++cell) {
        for (std::size_t half = ways.size() - 1; half > 0; --half) {
            for (std::size_t tile = 1; tile <= half; tile *= 2)
                ways[half] += ways[half - tile];
        }
    }
    return ways;
}

/// The share of the kept boards that play can reach.
double reachableShare(const Endgame& endgame)
{
    return (endgame.freeCells() <= 10 ? 0.19 : 0.15) * (hasRowOfWalls(endgame) ? 0.4 : 1);
}

/// The constants are fitted to `coach_bench endgames`.
EndgameCost costOf(const Endgame& endgame, const std::optional<Pruning>& pruning, int leastSum)
{
    constexpr double bytesForBoard = 3.5;
    constexpr double secondsForBoard = 0.3e-6;
    constexpr double secondsForBit = 0.1e-9;
    const int cells = endgame.freeCells();
    if (!pruning) {
        const double boards = std::pow(6.5, cells);
        return {boards, boards * bytesForBoard, boards * secondsForBoard};
    }
    const int largestSum = largestSumAfter(endgame, pruning, leastSum);
    const double boards = reachableShare(endgame) * KeptBoards{*pruning, leastSum, largestSum}.count(1, cells, 0, 0);
    const double bits = std::ranges::max(layerBits(cells, largestSum));
    const double layers = (largestSum - leastSum) / 2.0;
    return {boards, boards * bytesForBoard + bits / 2, boards * secondsForBoard + layers * bits * secondsForBit};
}

} // namespace

double EndgameCost::secondsHere() const
{
    constexpr double serialShare = 0.15;
    return seconds * (serialShare + (1 - serialShare) / coreCount());
}

bool SolvedEndgame::hasRoomFor(const Formation& formation, const Board& board) const
{
    if (!pruning)
        return true;
    const Pruning wanted = pruningAround(table.endgame, formation.viewOf(board));
    return wanted.smallTileSum <= pruning->smallTileSum && wanted.overshoot <= pruning->overshoot &&
           wanted.pairs <= pruning->pairs;
}

bool EndgamePlan::isUsual(const Formation& formation, const Board& board)
{
    return formation.freeCells() <= mostExactCells ||
           pruningAround(formation.endgame(), formation.viewOf(board)) == usualPruning(formation.endgame());
}

EndgamePlan::EndgamePlan(Formation planned, const Board& start) : formation(std::move(planned)), board(start)
{
    const Endgame& endgame = formation.endgame();
    const std::string cells = std::to_string(endgame.freeCells());
    if (endgame.freeCells() > mostFreeCells) {
        throw InputError(Phrase("Input", "the walls leave %1 free cells, and a table can have at most %2"),
                         {cells, std::to_string(mostFreeCells)});
    }
    const Bitboard view = formation.viewOf(board);
    if (endgame.freeCells() > mostExactCells)
        pruning = pruningAround(endgame, view);
    cost = costOf(endgame, pruning, endgame.sumOf(view));
    if (cost.bytes > mostBytes) {
        const auto gigabytes = [](double bytes) { return std::to_string(std::llround(std::ceil(bytes / 1e9))); };
        throw InputError(
            Phrase("Input", "a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB"),
            {cells, std::to_string(endgame.goal.value()), gigabytes(cost.bytes), gigabytes(mostBytes)});
    }
    // The whole table serves every later board too, which is worth a few seconds, or twice the time.
    constexpr double fewBoards = 100e6;
    const EndgameCost whole = costOf(endgame, pruning, 0);
    const bool followsOpenings = endgame.sumOf(view) < largestSumAfter(endgame, {}, 0);
    isWhole = followsOpenings && isUsual(formation, board) && whole.bytes <= mostBytes &&
              whole.boards <= std::max(fewBoards, 2 * cost.boards);
    cost = isWhole ? whole : cost;
}

} // namespace twenty48::coach
