#pragma once

#include "engine/coach/review.h"
#include "engine/coach/teaching/habit_costs.h"
#include "engine/coach/teaching/story.h"
#include "engine/history.h"

namespace twenty48::coach {

/// What a player should take away from a game.
struct Report {
    /// As from `summarise`, but a move that gave away the corner or the anchor row weighs more as a turning point.
    Summary summary;
    std::vector<HabitCost> habits;
    HabitTally tally;
    Story story;
    std::optional<Praise> praise;
    /// As from `chancesOf`.
    std::vector<float> chances;
    /// Each time that the top tile grew, with the moves made by then.
    std::vector<Milestone> milestones;
};

/// `verdicts` are for all the moves that were played. After a stop, the report should be dropped.
Report reportOn(const Coach& coach, const Game& game, std::span<const Verdict> verdicts,
                const std::stop_token& stop = {});

} // namespace twenty48::coach
