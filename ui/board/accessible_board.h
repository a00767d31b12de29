#pragma once

#include "engine/board.h"

namespace twenty48::ui {

class BoardView;

/// Graphics items are invisible to screen readers, so this presents every `BoardView` as a table of cells.
void installAccessibleBoard();

/// Tells screen readers which cells differ from `before`.
void tellOfNewBoard(BoardView& view, const Board& before);

} // namespace twenty48::ui
