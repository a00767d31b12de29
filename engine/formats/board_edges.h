#pragma once

#include "engine/formats/board_grid.h"

namespace twenty48::formats {

/// Decides whether a separator at the start or the end of every row is a frame, or bounds a column of blank cells.
/// Which lines are rows depends on the width, so it also settles the hollow ones. What is assumed gets a note, and
/// what cannot be told gets a doubt.
BoardGrid withEdgesSettled(BoardGrid grid, Above above);

} // namespace twenty48::formats
