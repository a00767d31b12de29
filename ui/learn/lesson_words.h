#pragma once

#include "ui/learn/lesson.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// The sentences that all lessons share.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    /// About the board after the answer. Empty for a right one.
    static QString harm(const Lesson::Answer& answer);
    /// For screen readers. Empty if nothing is marked.
    static QString marks(const Board& board, const std::vector<Cell>& cells);
};

} // namespace twenty48::ui
