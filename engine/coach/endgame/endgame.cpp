#include "engine/coach/endgame/endgame.h"

#include <algorithm>

namespace twenty48::coach {

Endgame Endgame::of(const Board& board, Tile goal)
{
    const Size size = board.size();
    Endgame endgame{.walls = {}, .goal = goal, .size = size};
    Tile smallest = board.topTile();
    for (int index = 0; index < size.cellCount(); ++index) {
        if (const Tile tile = board.tiles()[index]; tile >= goal) {
            endgame.walls.bits |= std::uint64_t{Bitboard::maxRank} << shiftOf(size.cellAt(index));
            smallest = std::min(smallest, tile);
        }
    }
    for (int index = 0; index < size.cellCount(); ++index) {
        const auto [row, col] = size.cellAt(index);
        const std::array neighbours{Cell{row - 1, col}, Cell{row + 1, col}, Cell{row, col - 1}, Cell{row, col + 1}};
        const auto isSmallest = [&](Cell cell) { return size.contains(cell) && board[cell] == smallest; };
        if (board.tiles()[index] < goal && std::ranges::any_of(neighbours, isSmallest))
            endgame.goalCells |= std::uint64_t{1} << shiftOf(size.cellAt(index));
    }
    return endgame;
}

Bitboard Endgame::viewOf(const Board& board) const
{
    Board lowered = board;
    for (Tile& tile : lowered.tiles())
        tile = std::min(tile, Tile::fromRank(Bitboard::maxRank - 1));
    return {Bitboard::of(lowered).bits | walls.bits};
}

KeyPacker::KeyPacker(const Endgame& endgame) : m_walls(endgame.walls)
{
    int filled = 0;
    for (std::uint64_t rest = endgame.empties(m_walls) * Bitboard::maxRank; rest != 0;) {
        const std::uint64_t run = rest & ~(rest + lowestBit(rest));
        m_runs[m_runCount++] = {run, std::countr_zero(run) - filled};
        filled += std::popcount(run);
        rest ^= run;
    }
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
