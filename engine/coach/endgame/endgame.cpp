#include "engine/coach/endgame/endgame.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// Calls `visit(shift, width)`, in bits, for each run of cells that are not walls, the lowest first.
template <class Visit>
void forEachFreeRun(Bitboard walls, const Visit& visit)
{
    for (std::uint64_t rest = ~walls.bits; rest != 0; rest &= rest + lowestBit(rest)) {
        const int shift = std::countr_zero(rest);
        visit(shift, std::countr_one(rest >> shift));
    }
}

constexpr std::uint64_t lowBits(int width)
{
    return ~std::uint64_t{0} >> (64 - width);
}

} // namespace

std::optional<Endgame> Endgame::of(const Board& board, Tile goal)
{
    const Size size = board.size();
    if ((size != Size{4, 4} && size != Size{3, 4}) || goal.rank() < 3 || goal.rank() > Bitboard::maxRank - 2 ||
        board.topTile() < goal)
        return std::nullopt;
    Endgame endgame{.walls = {}, .goal = goal, .size = size};
    Tile smallest = board.topTile();
    for (int index = 0; index < size.cellCount(); ++index) {
        if (const Tile tile = board.tiles()[index]; tile >= goal) {
            endgame.walls.bits |= std::uint64_t{Bitboard::maxRank} << 4 * index;
            smallest = std::min(smallest, tile);
        }
    }
    for (int index = 0; index < size.cellCount(); ++index) {
        const auto [row, col] = size.cellAt(index);
        const std::array neighbours{Cell{row - 1, col}, Cell{row + 1, col}, Cell{row, col - 1}, Cell{row, col + 1}};
        const auto isSmallest = [&](Cell cell) { return size.contains(cell) && board[cell] == smallest; };
        if (board.tiles()[index] < goal && std::ranges::any_of(neighbours, isSmallest))
            endgame.goalCells |= std::uint64_t{1} << 4 * index;
    }
    return endgame;
}

Bitboard Endgame::viewOf(const Board& board) const
{
    Board lowered = board;
    for (Tile& tile : lowered.tiles())
        tile = std::min(tile, goal);
    return {Bitboard::of(lowered).bits | walls.bits};
}

std::uint64_t Endgame::keyOf(Bitboard board) const
{
    std::uint64_t key = 0;
    int filled = 0;
    forEachFreeRun(walls, [&](int shift, int width) {
        key |= (board.bits >> shift & lowBits(width)) << filled;
        filled += width;
    });
    return key;
}

Bitboard Endgame::boardOf(std::uint64_t key) const
{
    Bitboard board = walls;
    forEachFreeRun(walls, [&](int shift, int width) {
        board.bits |= (key & lowBits(width)) << shift;
        key >>= width;
    });
    return board;
}

bool Pruning::keeps(const Endgame& endgame, Bitboard afterstate) const
{
    constexpr int largestSmallRank = 5;
    const std::uint64_t tiles = afterstate.bits & ~endgame.walls.bits;
    int smallSum = 0;
    int largeSum = 0;
    int largeCount = 0;
    unsigned largeRanks = 0;
    for (std::uint64_t rest = Bitboard{tiles}.occupied(); rest != 0; rest &= rest - 1) {
        const int shift = std::countr_zero(rest);
        const auto rank = static_cast<int>(tiles >> shift & 15);
        if (rank <= largestSmallRank) {
            smallSum += 1 << rank;
            continue;
        }
        if (rank > static_cast<int>(ceilings.bits >> shift & 15))
            return false;
        largeSum += 1 << rank;
        largeRanks |= 1U << rank;
        ++largeCount;
    }
    return smallSum <= smallTileSum && smallSum + largeSum <= static_cast<int>(endgame.goal.value()) + overshoot &&
           largeCount <= std::popcount(largeRanks) + 1;
}

} // namespace twenty48::coach
