#pragma once

#include "engine/coach/coach.h"
#include "engine/race.h"

namespace twenty48::coach {

/// The game that one of `rivalLevels` plays from `setup`, with the time of each move. It sees only its board, as a
/// person does, and its slips and pauses owe nothing to the seed. After a stop the game should be dropped.
Game playAsLevel(const Coach& coach, Rival level, const Setup& setup, const std::stop_token& stop = {});

} // namespace twenty48::coach
