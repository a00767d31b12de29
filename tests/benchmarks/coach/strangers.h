#pragma once

#include "engine/coach/autoplay.h"

namespace twenty48::coach::bench {

/// A 4x4 player whose tastes, foresight and care are all drawn from `seed`, as one of a crowd with no style in common.
Player strangerOf(Seed seed);

} // namespace twenty48::coach::bench
