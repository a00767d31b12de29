#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/evaluation/network.h"

namespace twenty48::coach {

/// How hard a search works. A ply is one move; the first is followed by no new tile.
struct Effort {
    int minPlies = 1;
    int maxPlies = 1;
    /// Past `minPlies`, the search goes a ply deeper while it has valued fewer boards than this, scaled by the
    /// danger that it has seen.
    float boards = 0;
    /// Below the first ply, the runner-up move is searched too if it is within this share of the favourite.
    float margin = 0;
    /// Leaves moves that are clearly worse at the depth where that showed.
    bool dropsLosers = false;

    static Effort of(Level level, Size size = {});
};

/// Expectimax with one new tile a move.
MoveValues searchWithNetwork(const Network& network, Bitboard board, int foursPercent, const Effort& effort,
                             const std::stop_token& stop = {}, CodePath path = fastestCodePath());

} // namespace twenty48::coach
