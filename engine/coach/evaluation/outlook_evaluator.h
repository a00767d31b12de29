#pragma once

#include "engine/coach/search/board_search.h"

namespace twenty48::coach {

/// Null where the rules are not those that it was trained on, or its weights cannot be read.
const OutlookNetwork* outlookNetworkFor(const Coach& coach, const Rules& rules);

/// How promising a board just after a slide is for a person, 0 to 1: by `network` if there is one and it can see the
/// board, and else by a heuristic. `rules` outlive it.
Evaluator outlookEvaluator(const OutlookNetwork* network, const Rules& rules);

} // namespace twenty48::coach
