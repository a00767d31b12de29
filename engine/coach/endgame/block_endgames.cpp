#include "engine/coach/endgame/block_endgames.h"

#include <algorithm>

namespace twenty48::coach {

std::optional<Bitboard> BlockEndgame::viewOf(Bitboard board) const
{
    const Bitboard walls{board.bits & endgame.walls.bits};
    const unsigned wallRanks = walls.ranksPresent();
    const int smallest = std::countr_zero(wallRanks);
    const bool wallsDiffer = std::popcount(wallRanks) == std::popcount(endgame.walls.occupied());
    if (!wallsDiffer || smallest < endgame.goal.rank())
        return std::nullopt;
    const auto holdsSmallest = [&](int cell) { return static_cast<int>(board.bits >> 4 * cell & 15) == smallest; };
    const Bitboard view{board.bits | endgame.walls.bits};
    const bool holdsMore = Bitboard{board.bits ^ walls.bits}.ranksPresent() >> (endgame.goal.rank() + 1) != 0;
    if (holdsMore || endgame.isWon(view) || std::ranges::none_of(smallestWallCells, holdsSmallest))
        return std::nullopt;
    return view;
}

} // namespace twenty48::coach
