#pragma once

#include "engine/rules.h"

namespace twenty48::coach {

/// The chance that best play from `afterstate` still has a move after each of the next few. It needs no evaluator, so
/// it is what the coach can demonstrate on any board: exactly for one new tile a move, and from a sample for several.
double survivalChance(const Board& afterstate, const Rules& rules);

} // namespace twenty48::coach
