#pragma once

#include "engine/formats/board_grid.h"

namespace twenty48::formats {

/// Decides of each line without a number whether it is a row of empty cells, or a ruled line, padding or a margin.
/// The rows with tiles show how the writer spells an empty cell. Where they do not, the reading that makes the board
/// square is taken, with a note; and where none does, the grid gets a doubt.
void settleHollowRows(BoardGrid& grid, Above above);

} // namespace twenty48::formats
