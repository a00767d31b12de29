#pragma once

#include "engine/history.h"

#include <QCoreApplication>

#include <functional>
#include <map>

namespace twenty48::ui {

using Day = std::chrono::sys_days;

/// The player's own daily games, as they stand on one day.
class DailyResults {
public:
    /// One score among its rivals.
    struct Standing {
        /// From 1, and out of `count`, which includes the game itself.
        std::size_t rank = 1;
        std::size_t count = 1;
        /// Of the others.
        Score mean;
        Score best;
    };

    /// Gives the scores of the other dailies that a game is ranked among.
    using RivalsOf = std::function<std::vector<Score>(const GameSummary&)>;

    DailyResults() = default;
    DailyResults(std::vector<GameSummary> dailies, Day today, RivalsOf rivalsOf = {});

    Day today() const { return m_today; }
    /// Null for a day not played. The classic game goes before one under other rules.
    const GameSummary* gameOf(Day day) const;
    /// Whether a game was begun on the day itself, so that the day is part of a streak.
    bool wasPlayedOnTime(Day day) const;
    std::size_t daysPlayed() const { return m_gameOfDay.size(); }
    int streak() const { return dailyStreak(m_games, m_today); }
    int longestStreak() const;
    /// Nothing while there is no other game to compare with.
    std::optional<Standing> standingOf(const GameSummary& game) const;

private:
    std::vector<GameSummary> m_games;
    std::map<Day, std::size_t> m_gameOfDay;
    std::map<Day, int> m_streakDays;
    Day m_today;
    RivalsOf m_rivalsOf;
};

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
