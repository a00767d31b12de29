#pragma once

#include "engine/coach/endgame/endgame_table.h"

namespace twenty48::coach {

/// Keeps the afterstates of a solved table that best play meets most often, in a file of at most `maxBytes`.
/// Throws `WeightsError` if not even an empty table fits.
EndgameTable packTable(const EndgameTable& solved, std::size_t maxBytes);

} // namespace twenty48::coach
