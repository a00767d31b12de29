#pragma once

#include "ui/review/coach_words.h"

namespace twenty48::ui {

/// What the analysis board says of the four moves.
struct MoveFigures {
    struct Move {
        /// Of its bar, 0 to 1.
        double length = 0;
        /// A figure, or why there is none. It may stay empty for a blocked move.
        QString text = {};
    };

    /// Names what the figures measure.
    QString unit = {};
    std::optional<Certainty> certainty = {};
    /// By `indexOf`.
    std::array<Move, 4> moves = {};
    std::optional<Direction> best = {};
    /// A sentence under the bars.
    QString note = {};
    /// Better figures are on their way.
    bool deepening = false;
    /// As `coach::Advice::provisional`.
    bool provisional = false;
};

} // namespace twenty48::ui
