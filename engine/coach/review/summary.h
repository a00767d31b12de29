#pragma once

#include "engine/coach/review.h"

#include <set>

namespace twenty48::coach {

/// `summarise`, told the moves that gave away the corner or the anchor row, which verdicts alone do not show.
Summary summariseKnowing(const std::set<std::size_t>& givenAway, std::span<const Verdict> verdicts, Ending ending);

} // namespace twenty48::coach
