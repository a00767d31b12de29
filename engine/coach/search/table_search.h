#pragma once

#include "engine/coach/endgame/endgame_table.h"

namespace twenty48::coach {

/// The chance of winning after each allowed move, from a table that holds only the likelier afterstates.
MoveValues searchTable(const EndgameTable& packed, Bitboard board);

} // namespace twenty48::coach
