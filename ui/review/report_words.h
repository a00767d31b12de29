#pragma once

#include "engine/coach/practice/lesson_player.h"
#include "engine/coach/report.h"
#include "engine/coach/review.h"
#include "engine/coach/review/habit.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// A game's report and a player's progress as sentences.
class ReportWords {
    Q_DECLARE_TR_FUNCTIONS(ReportWords)

public:
    /// What was built, and then how the game went.
    static QString story(const coach::Report& report);
    /// The second half of that.
    static QString ending(const coach::Report& report);
    /// For a story that has a cell, beside the board of its move.
    static QString storyAtItsMove(const coach::Story& story);
    static QString praise(const coach::Praise& praise);
    /// Under a habit's title. `lastGame` is the player's game before this one.
    static QString frequency(coach::Habit habit, const coach::HabitTally& tally,
                             const std::optional<coach::HabitTally>& lastGame);
    static QString trial(const coach::TrialGames& trial, Direction played, Direction better);

    static QString standing(coach::Standing value);
    static QString trend(const coach::Progress::HabitTrend& habit);
};

} // namespace twenty48::ui
