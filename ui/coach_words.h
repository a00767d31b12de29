#pragma once

#include "engine/coach/review.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// The coach's findings as sentences.
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    static QString grade(coach::Grade value);
    static QString luck(coach::Luck value);
    /// Why `played` is worse than `better` on this board.
    static QString reason(const Rules& rules, const Board& before, Direction played, Direction better);
    /// What was played and, unless it was best, why another move was better.
    static QString verdict(const Rules& rules, const Board& before, const coach::Verdict& judged);
};

} // namespace twenty48::ui
