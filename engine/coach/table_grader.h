#pragma once

#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/review.h"

namespace twenty48::coach {

/// The endgame that a review finds on a board, from the board alone. Its walls all differ and fill a corner, and its
/// goal is the smallest of them, from 64 up. It has up to 8 free cells in any such shape, or is a ready formation's
/// shape with a table that takes a few seconds.
std::optional<Formation> reviewedFormationOn(const Board& board, const Rules& rules);

/// Grades moves again by endgame tables, which it solves or loads as it meets them. What the cache holds changes the
/// time that this takes, and never a grade.
class TableGrader {
public:
    TableGrader(const Coach& coach, const Rules& rules) : m_tables(coach.endgameTables()), m_rules(rules) {}

    /// `verdict` is from `judge`. It stands unless the player and the coach both keep the walls, and the endgame is
    /// still worth playing for: a table knows nothing of what follows when a wall moves.
    GradedMove regraded(GradedMove verdict, const Board& before, const std::stop_token& stop = {});

private:
    std::optional<MoveValues> chancesOn(const EndgamePlan& plan, const std::stop_token& stop);

    const EndgameTables& m_tables;
    Rules m_rules;
    /// The oldest first.
    std::vector<std::shared_ptr<const SolvedEndgame>> m_held;
};

} // namespace twenty48::coach
