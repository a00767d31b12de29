#pragma once

#include "engine/coach/teaching/puzzle.h"
#include "ui/board/board_demo.h"

namespace twenty48::ui {

/// None unless it is from an endgame.
std::vector<Cell> wallsOf(const coach::Puzzle& puzzle);

/// A wrong move, with the tiles of its flaw marked. If a new tile could then end the game, that tile comes.
BoardDemo::Shot harmOf(const coach::Puzzle& puzzle, Direction wrong);

/// A right move, with the same tiles marked as in `flaw`, which it avoids.
BoardDemo::Shot meritOf(const coach::Puzzle& puzzle, Direction right, const coach::Flaw& flaw);

} // namespace twenty48::ui
