#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/network.h"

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
    /// Deepens as if every board were equally dangerous; for measuring what the danger scale is worth.
    bool ignoresDanger = false;
    /// Larger tiles are downgraded to this one.
    Tile ceiling = Tile::fromRank(14);

    static Effort of(Level level);

    bool operator==(const Effort&) const = default;
};

/// Expectimax over a network trained for the size of `board`, 3x3 or 4x4, with one new tile a move.
/// Nothing if the board has too many different tiles to downgrade.
std::optional<MoveValues> searchWithNetwork(const Network& network, const Board& board, int foursPercent,
                                            const Effort& effort, const std::stop_token& stop = {},
                                            CodePath path = fastestCodePath());

} // namespace twenty48::coach
