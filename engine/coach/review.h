#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/review/grade.h"
#include "engine/turn.h"

namespace twenty48::coach {

/// Raised whenever grading changes, so that remembered reviews are made again.
inline constexpr int reviewVersion = 8;

/// Grades one move, as `review` does.
GradedMove judge(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
                 const std::stop_token& stop = {});

/// Receives the verdicts in order, a batch at a time, on the thread that called `review`.
using ReviewProgress = std::function<void(std::span<const GradedMove> batch)>;

/// Grades every turn, on all cores. It uses the endgame tables in the cache, and solves none.
/// After a stop it returns the verdicts that it has reported so far.
std::vector<GradedMove> review(const Coach& coach, const Rules& rules, const Board& start, std::span<const Turn> turns,
                               const ReviewProgress& progress = {}, const std::stop_token& stop = {});

} // namespace twenty48::coach
