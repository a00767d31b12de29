#pragma once

#include "engine/coach/endgame/board_map.h"
#include "engine/coach/endgame/endgame.h"

namespace twenty48::coach {

/// What a win is worth to a player who must go on from it. The merges that build a goal tile leave few small tiles,
/// and a sparse board can have no move but one that shifts the block. A table that counted every win as 1 would walk
/// into that, so a win counts as the chance of holding the block until the board has filled again.
class Handover {
public:
    /// The goal of `endgame` is the next cell in a `Block`'s second row. The block is safe once the small tiles add up
    /// to `safeSum`.
    Handover(const Endgame& endgame, int safeSum) : m_endgame(endgame), m_safeSum(safeSum) {}

    float valueOf(Bitboard won);

private:
    struct Held {
        Bitboard board;
        float chance;
    };

    float chanceOfHolding(Bitboard afterstate, int smallSum);

    Endgame m_endgame;
    int m_safeSum;
    BoardMap<Held> m_known;
};

} // namespace twenty48::coach
