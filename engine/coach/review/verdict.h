#pragma once

#include "engine/coach/review.h"

namespace twenty48::coach {

/// The grade of `played`, a legal move on `before`, at the price that `advice` gives it.
Grade gradeOf(const Advice& advice, const Board& before, Direction played);

} // namespace twenty48::coach
