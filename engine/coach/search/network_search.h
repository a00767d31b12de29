#pragma once

#include "engine/coach/coach.h"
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
    /// Deepens as if every board were equally dangerous; for measuring what the danger scale is worth.
    bool ignoresDanger = false;
    /// Leaves the last stretch to 32768 to the main network; for measuring what the summit network is worth.
    bool ignoresSummit = false;

    static Effort of(Level level);
};

/// A network, and a board downgraded to the tiles that it was trained on.
struct NetworkView {
    NetworkKind kind;
    Bitboard board;
};

/// Nothing for sizes other than 3x3 and 4x4, or for too many different tiles to downgrade.
std::optional<NetworkView> networkViewOf(const Board& board);
/// Nothing unless the board is one that the summit network knows.
std::optional<NetworkView> summitViewOf(const Board& board);

/// Expectimax with one new tile a move.
MoveValues searchWithNetwork(const Network& network, Bitboard board, int foursPercent, const Effort& effort,
                             const std::stop_token& stop = {}, CodePath path = fastestCodePath());

} // namespace twenty48::coach
