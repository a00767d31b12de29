#include "engine/coach/endgame/gap_search.h"

#include <algorithm>

namespace twenty48::coach {

float GapSearch::chanceOf(Bitboard afterstate)
{
    constexpr int grace = 3;
    return valueOf(afterstate, grace);
}

float GapSearch::valueOf(Bitboard afterstate, int grace)
{
    const Endgame& endgame = m_table.endgame;
    if (m_pruning && !m_pruning->keeps(endgame, afterstate)) {
        if (grace == 0)
            return 0;
        return endgame.isWon(afterstate) ? 1 : meanOverTiles(afterstate, grace - 1);
    }
    if (endgame.isWon(afterstate))
        return 1;
    if (const Seen seen = m_seen.find(afterstate); seen.board == afterstate)
        return seen.chance;
    const std::optional<float> stored = m_table.chanceOf(afterstate);
    const float chance = stored ? *stored : meanOverTiles(afterstate, 0);
    m_seen[afterstate].chance = chance;
    return chance;
}

float GapSearch::meanOverTiles(Bitboard afterstate, int grace)
{
    if (++m_searched > mostSearched)
        return 0;
    const Endgame& endgame = m_table.endgame;
    const std::uint64_t empties = endgame.empties(afterstate);
    float chance = 0;
    // In the solver's order, so that it rounds alike.
    for (const Tile tile : {tileTwo, tileFour}) {
        float total = 0;
        for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
            const Bitboard board{afterstate.bits | lowestBit(rest) * tile.rank()};
            float best = 0;
            for (const Bitboard next : endgame.slides(board).boards)
                best = endgame.allows(board, next) ? std::max(best, valueOf(next, grace)) : best;
            total += best;
        }
        chance += endgame.chanceOf(tile) * total / static_cast<float>(std::popcount(empties));
    }
    return chance;
}

} // namespace twenty48::coach
