#pragma once

#include "engine/coach/review/habit.h"
#include "engine/transition.h"

#include <QString>

#include <optional>
#include <set>
#include <vector>

namespace twenty48::ui {

/// What a wrong move in a lesson does. The comments name the cells that it marks, in order.
enum class Harm : std::uint8_t {
    LosesCorner, ///< The top tile, and the new tile in its corner.
    Strays,      ///< The top tile, and the corner that it could have reached.
    LiftsRow,    ///< A large tile, and the new tile under it.
    LeavesGap,   ///< The gaps in the anchor row.
    ForcesUp,    ///< The new tile.
    MissesMerge, ///< The two tiles.
    OutOfLine,   ///< The two tiles.
    Buries,      ///< The small tile, and the large one on top of it.
    EndsGame,    ///< The new tile.
};

/// A few positions on one piece of advice, with its texts in the player's language.
struct Lesson {
    /// What one legal move leads to.
    struct Answer {
        Step step;
        /// Nothing for a right move.
        std::optional<Harm> harm = {};
        /// On the board after the step.
        std::vector<Cell> marks = {};
    };

    /// One move to find. Unless it is the last of its exercise it has one right answer, which leads to the next.
    struct Question {
        Board board;
        QString text;
        std::vector<Cell> marks;
        /// One for each legal move. The first is right, and is the one to show.
        std::vector<Answer> answers;
    };

    /// What the player knows as a step of the lesson.
    struct Exercise {
        std::vector<Question> questions;
        QString praise;
    };

    /// Progress is stored by it: never rename one.
    QString id;
    QString title;
    QString summary;
    /// Those that the report sends here.
    std::vector<coach::Habit> habits;
    std::vector<Exercise> exercises;
};

struct LessonProgress {
    /// Indices of exercises.
    std::set<std::size_t> solved;
    /// Set once every step is solved, and never cleared.
    bool finished = false;
};

} // namespace twenty48::ui
