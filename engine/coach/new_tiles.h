#pragma once

#include "engine/coach/coach.h"
#include "engine/turn.h"

namespace twenty48::coach {

enum class Extreme : std::uint8_t { Best, Worst };

/// Whether the rules ever deal that tile.
bool canBeDealt(Tile tile, const Rules& rules);

/// The new tiles for `slid` after which the best move has the highest value, or the lowest; no move at all is lowest.
/// Where the rules deal several, each is chosen in its turn.
Spawns chooseNewTiles(Board slid, const Rules& rules, Extreme extreme,
                      const std::function<MoveValues(const Board&)>& valuesOf);

} // namespace twenty48::coach
