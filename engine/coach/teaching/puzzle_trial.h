#pragma once

#include "engine/coach/teaching/puzzle.h"

namespace twenty48::coach {

/// The coach can rescue nearly any board, so a modest lead may be one that no person could use. This lets a simulated
/// beginner play on from each move many times, and asks whether they last clearly longest after the best. A wide lead
/// needs no trial, and only the classic 4x4 game gets one. After a stop the answer means nothing.
bool holdsForPeople(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace twenty48::coach
