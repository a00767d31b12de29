#pragma once

#include "ui/daily/calendar_view.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/button.h"

#include <QScrollArea>

namespace twenty48::ui {

/// The daily game's home: the streak, a calendar of results, and the chosen day beside the player's others.
class DailyPage : public TitledPage {
    Q_OBJECT

public:
    explicit DailyPage(const Settings& settings);

    void showResults(DailyResults results);
    /// Counts down to the next game.
    void showWait(Duration untilNext);
    /// For screen readers: the streak and the wait.
    void readSummary();

    const CalendarView& calendar() const { return *m_calendar; }

signals:
    void startRequested(twenty48::ui::Day day);
    void resumeRequested(twenty48::GameId id);
    void reviewRequested(twenty48::GameId id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeMonth(QWidget* parent);
    QWidget* makeDay(QWidget* parent);
    const GameSummary* chosenGame() const;
    void showDay();
    void revealDay();
    void showComparison();
    void openDay();

    const Settings& m_settings;
    QScrollArea* m_scroller = nullptr;
    QBoxLayout* m_halves = nullptr;
    StatBox* m_streak = nullptr;
    StatBox* m_longest = nullptr;
    StatBox* m_played = nullptr;
    QLabel* m_month = nullptr;
    Button* m_earlier = nullptr;
    Button* m_later = nullptr;
    CalendarView* m_calendar = nullptr;
    QWidget* m_day = nullptr;
    QLabel* m_date = nullptr;
    QLabel* m_result = nullptr;
    QLabel* m_remark = nullptr;
    BarList* m_comparison = nullptr;
    Button* m_open = nullptr;
    Button* m_review = nullptr;
};

} // namespace twenty48::ui
