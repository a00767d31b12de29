#pragma once

#include "engine/game.h"

#include <QString>

/// Engine values as people read them in a terminal. None ends in a line break.
namespace twenty48::cli {

/// Aligned columns, with dots for empty cells: it reads back as a typed board.
QString describe(const Board& board);
QString describe(const Rules& rules);
QString describe(const Game& game);

} // namespace twenty48::cli
