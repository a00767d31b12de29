#pragma once

#include "engine/coach/autoplay.h"

namespace twenty48::coach::bench {

/// Playing on from a move many times over, under the classic rules, to see what really comes of it.
struct Rollouts {
    Player policy;
    std::size_t count = 0;
    std::size_t horizon = 100;

    struct Result {
        /// The mean, up to the horizon.
        double movesLasted = 0;
        /// The share that reached the horizon.
        double survival = 0;
    };

    Result after(const Board& before, Direction move, Seed seed) const;
};

} // namespace twenty48::coach::bench
