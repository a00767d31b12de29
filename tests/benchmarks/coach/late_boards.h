#pragma once

#include "engine/coach/autoplay.h"
#include "engine/coach/endgame/endgame_table.h"

#include <string>

namespace twenty48::coach::bench {

enum class Formation : std::uint8_t { Snake, Block };

/// A late 4x4 position, solved: large tiles in a formation, down to a 128, beside which a second 128 must be built.
/// The solver counts a shifted wall as a loss, so it says nothing of moves that shift one.
class LateEndgame {
public:
    /// `largeTiles`, 5 to 7, is how many are 256 or more.
    LateEndgame(Formation formation, int largeTiles);

    std::string name() const;
    /// The chance of the goal after each move that shifts no wall.
    MoveValues chancesFrom(const Board& board) const;
    /// Best play, but for `slipPercent` of random moves that shift no wall, until the goal is built or out of reach.
    /// The large tiles halve from `top` down.
    Game play(Tile top, int slipPercent, Seed seed) const;

private:
    Board wallsFrom(Tile top) const;

    Formation m_formation;
    int m_largeTiles;
    std::vector<Bitboard> m_starts;
    EndgameTable m_table;
};

} // namespace twenty48::coach::bench
