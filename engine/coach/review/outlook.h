#pragma once

#include "engine/coach/coach.h"
#include "engine/turn.h"

namespace twenty48::coach {

/// As in `Verdict`. Neither enters a grade.
struct Fortune {
    float outlook = 0;
    float luck = 0;
};

/// `advice` is for `before`, and has a move.
Fortune fortuneOf(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn, const Advice& advice,
                  const std::stop_token& stop);

} // namespace twenty48::coach
