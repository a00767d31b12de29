#include "engine/coach/evaluation/downgrade.h"

namespace twenty48::coach {

std::optional<Bitboard> downgraded(const Board& board, Tile ceiling)
{
    Board lowered = board;
    for (int top = board.topTile().rank(); top > ceiling.rank(); --top) {
        std::uint64_t missing = (std::uint64_t{1} << top) - 2;
        for (const Tile tile : lowered.tiles())
            missing &= ~tile.value();
        if (missing == 0)
            return std::nullopt;
        for (Tile& tile : lowered.tiles()) {
            if (tile.value() > missing)
                tile = Tile::fromRank(tile.rank() - 1);
        }
    }
    return Bitboard::of(lowered);
}

} // namespace twenty48::coach
