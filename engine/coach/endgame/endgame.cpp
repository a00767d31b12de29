#include "engine/coach/endgame/endgame.h"

#include <algorithm>

namespace twenty48::coach {

WallLayout::WallLayout(Bitboard walls, std::uint64_t goalCells, Size size) : m_walls(walls), m_goalCells(goalCells)
{
    int filled = 0;
    for (std::uint64_t rest = cellsOf(size) * Bitboard::maxRank & ~walls.bits; rest != 0;) {
        const std::uint64_t run = rest & ~(rest + lowestBit(rest));
        m_runs[m_runCount++] = {run, std::countr_zero(run) - filled};
        filled += std::popcount(run);
        rest ^= run;
    }
}

WallLayout WallLayout::of(const Board& board, Tile goal)
{
    const Size size = board.size();
    Bitboard walls;
    Tile smallest = board.topTile();
    for (int index = 0; index < size.cellCount(); ++index) {
        if (const Tile tile = board.tiles()[index]; tile >= goal) {
            walls.bits |= std::uint64_t{Bitboard::maxRank} << shiftOf(size.cellAt(index));
            smallest = std::min(smallest, tile);
        }
    }
    std::uint64_t goalCells = 0;
    for (int index = 0; index < size.cellCount(); ++index) {
        const auto [row, col] = size.cellAt(index);
        const std::array neighbours{Cell{row - 1, col}, Cell{row + 1, col}, Cell{row, col - 1}, Cell{row, col + 1}};
        const auto isSmallest = [&](Cell cell) { return size.contains(cell) && board[cell] == smallest; };
        if (board.tiles()[index] < goal && std::ranges::any_of(neighbours, isSmallest))
            goalCells |= std::uint64_t{1} << shiftOf(size.cellAt(index));
    }
    return {walls, goalCells, size};
}

bool Pruning::fitsUnderCeilings(Bitboard tiles) const
{
    for (int shift = 0; shift < 64; shift += 4) {
        if ((tiles.bits >> shift & 15) > std::max<std::uint64_t>(ceilings.bits >> shift & 15, largestSmallRank))
            return false;
    }
    return true;
}

} // namespace twenty48::coach
