#pragma once

#include "engine/coach/report.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// A game's report and a player's goal as sentences.
class ReportWords {
    Q_DECLARE_TR_FUNCTIONS(ReportWords)

public:
    static QString story(const coach::Story& story);
    /// The level of play, beside the player's `usual` accuracy; or why there is none.
    static QString level(const coach::Summary& summary, std::optional<double> usual);
    static QString standing(double accuracy);

    /// A few words that say what to do instead: "Keep your corner".
    static QString skill(coach::Habit habit);
    /// A sentence.
    static QString goal(const coach::Goal& goal);
    static QString outcome(const coach::Goal& goal, coach::Goal::Outcome outcome);

private:
    static QString storyOfError(std::optional<coach::Habit> habit);
};

} // namespace twenty48::ui
