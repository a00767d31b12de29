#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/review/grade.h"
#include "engine/turn.h"

namespace twenty48::coach {

/// Raised whenever grading changes, so that remembered reviews are made again.
inline constexpr int reviewVersion = 7;

/// Grades one move, as `review` does where no endgame table covers it.
GradedMove judge(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
                 const std::stop_token& stop = {});

/// Receives the verdicts in order, a batch at a time, on the thread that called `review`.
using ReviewProgress = std::function<void(std::span<const GradedMove> batch)>;

/// Grades every turn, on all cores, and solves the endgame tables that cover any.
/// After a stop it returns the verdicts that it has reported so far.
std::vector<GradedMove> review(const Coach& coach, const Rules& rules, const Board& start, std::span<const Turn> turns,
                               const ReviewProgress& progress = {}, const std::stop_token& stop = {});

} // namespace twenty48::coach
