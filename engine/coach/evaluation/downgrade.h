#pragma once

#include "engine/coach/bitboard.h"

#include <optional>

namespace twenty48::coach {

/// A board of up to 4x4 with no tile above `ceiling`: the tiles above the largest missing one are halved until
/// they fit. Equal tiles stay equal and others stay different, so the same moves are legal and the same tiles
/// merge. Nothing if there are too many different tiles for that.
std::optional<Bitboard> downgraded(const Board& board, Tile ceiling);

} // namespace twenty48::coach
