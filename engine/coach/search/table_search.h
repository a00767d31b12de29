#pragma once

#include "engine/coach/endgame/endgame_table.h"

namespace twenty48::coach {

/// An estimate of an afterstate's chance, which had better be low than high.
using Guess = std::function<float(Bitboard afterstate)>;

/// The chance of winning after each allowed move, from a table that holds only the likelier afterstates.
MoveValues searchTable(const EndgameTable& packed, Bitboard board, const Guess& guess);

} // namespace twenty48::coach
