#pragma once

#include "engine/coach/coach.h"
#include "engine/game.h"

namespace twenty48::coach {

/// Before each move that was played, the chance that a player of this game's level builds a tile larger than any on
/// the board. The level is judged from the choices made all through the game, not from how far it went.
std::vector<float> chancesOf(const Coach& coach, const Game& game, const std::stop_token& stop = {});

} // namespace twenty48::coach
