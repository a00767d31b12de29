#include "engine/coach/training/handover.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// Every tile of the block is given a rank from 8 up, and no other tile has one.
std::uint64_t blockCells(Bitboard board)
{
    return board.bits >> 3 & Bitboard::lowBitOfEachCell;
}

bool holdsBlock(Bitboard board)
{
    const std::uint64_t cells = blockCells(board);
    return cells == 0x00010111 || cells == 0x00110111 || cells == 0x01110111;
}

} // namespace

float Handover::valueOf(Bitboard won)
{
    // Finishing sooner is worth this much for each point of small tiles, which only breaks ties.
    constexpr float clutterCost = 1e-5F;
    // The walls' values decide how far the goal tile merges along the second row, so each case counts alike.
    constexpr std::array<std::uint64_t, 2> rowsOfTwo{0x00ff, 0x0088};
    constexpr std::array<std::uint64_t, 3> rowsOfThree{0x0fff, 0x088f, 0x0889};
    const bool two = std::popcount(m_endgame.walls.occupied()) == 4;
    const std::span<const std::uint64_t> rows = two ? std::span<const std::uint64_t>(rowsOfTwo) : rowsOfThree;
    // Only the largest goal ever stays beside five walls without merging.
    const std::size_t first = !two && m_endgame.goal.rank() < 9 ? 1 : 0;

    const Bitboard small{won.bits & ~m_endgame.walls.bits & ~(m_endgame.goalCells * 15)};
    float total = 0;
    for (const std::uint64_t row : rows.subspan(first))
        total += chanceOfHolding({small.bits | 0x0fff | row << 16}, small.tileSum());
    return total / static_cast<float>(rows.size() - first) - clutterCost * static_cast<float>(small.tileSum());
}

float Handover::chanceOfHolding(Bitboard afterstate, int smallSum)
{
    constexpr float safeEnough = 1 - 2e-5F;
    if (smallSum >= m_safeSum)
        return 1;
    if (const Held& held = m_known.find(afterstate); held.board == afterstate)
        return held.chance;
    const std::uint64_t empties = m_endgame.empties(afterstate);
    float total = 0;
    for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
        for (const Tile tile : {tileTwo, tileFour}) {
            const Bitboard board{afterstate.bits | lowestBit(rest) * tile.rank()};
            float best = 0;
            for (const Bitboard next : m_endgame.slides(board).boards) {
                if (best < safeEnough && next != board && holdsBlock(next))
                    best = std::max(best, chanceOfHolding(next, smallSum + static_cast<int>(tile.value())));
            }
            total += m_endgame.chanceOf(tile) * best;
        }
    }
    return m_known[afterstate].chance = total / static_cast<float>(std::popcount(empties));
}

} // namespace twenty48::coach
