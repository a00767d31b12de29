#pragma once

#include "engine/coach/autoplay.h"

#include <string>

namespace twenty48::coach::bench {

/// What a simulated person likes about a board. The coach was trained on none of these, and none consults it.
enum class Style : std::uint8_t {
    Indifferent,   ///< Nothing: every move is a slip.
    Merger,        ///< Empty cells and pairs, wherever they are.
    SnakeWeights,  ///< Large tiles early on a path that winds from the top left.
    CornerWeights, ///< Large tiles near the top left.
    Snake,         ///< Lines in order, with the top row filled first and the second running back.
    Block,         ///< Lines in order toward the top left, with two rows of three filled first.
};

struct Person {
    Style style = Style::Indifferent;
    /// Moves looked at, the one to be made included.
    int plies = 1;
    /// The share of the moves that are made at random.
    int slipPercent = 0;
    /// Looks a ply further on a crowded board.
    bool careful = false;

    std::string name() const;
    /// On other sizes than 3x3, 3x4 and 4x4 it looks at one move only. `seed` decides the slips.
    Player player(Size size, Seed seed) const;
};

/// `player`, except that `percent` of its moves are random legal ones.
Player withSlips(Player player, int percent, Seed seed);

Game gameOf(const Player& player, const Rules& rules, Seed seed, std::size_t maxMoves = SIZE_MAX);

} // namespace twenty48::coach::bench
