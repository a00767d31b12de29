#pragma once

#include "engine/coach/teaching/puzzle.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// A puzzle's answers as sentences.
class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWords)

public:
    static QString difficulty(coach::Difficulty level);
    /// What the best move does that the tempting one does not: "Down keeps 512 in its corner; Up would not."
    static QString praise(const coach::Puzzle& puzzle);
    /// What a wrong move does, and what the best one does instead.
    static QString correction(const coach::Puzzle& puzzle, Direction wrong);
};

} // namespace twenty48::ui
