#pragma once

#include "ui/daily/daily_results.h"

#include <QCoreApplication>

namespace twenty48::ui {

class DailyWords {
    Q_DECLARE_TR_FUNCTIONS(DailyWords)

public:
    static QString month(Day day);
    /// In full, and marked if it is today.
    static QString date(const DailyResults& results, Day day);
    /// The day's score and how it came about, or that there is none.
    static QString result(const DailyResults& results, Day day);
    /// How the score compares; for a day not played, what playing it means for the streak.
    static QString remark(const DailyResults& results, Day day);
    /// The wait for the next daily game, in whole minutes.
    static QString countdown(Duration untilNext);

private:
    static QString comparison(const GameSummary& game, const DailyResults::Standing& standing);
};

} // namespace twenty48::ui
