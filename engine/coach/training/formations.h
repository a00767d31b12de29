#pragma once

#include "engine/coach/bitboard.h"

namespace twenty48::coach {

/// A board as some player might have built it: large tiles up to `top` in a snake, a block, a staircase or no order
/// at all, with a few small ones around them. `size` is 3x3 to 4x4. At least two cells stay empty.
Bitboard dealFormation(Size size, Tile top, Random& random);

} // namespace twenty48::coach
