#pragma once

#include "ui/review/game_chart.h"
#include "ui/review/habit_card.h"
#include "ui/review/review_state.h"
#include "ui/settings.h"

class QVBoxLayout;

namespace twenty48::ui {

/// What a player should take away from a game: its story, the chart of their chances, their habits, and what went well.
class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView(const Settings& settings, QWidget* parent);

    /// `state` has a report.
    void showReport(const ReviewState& state, std::vector<LineChart::Marker> markers);
    /// `board` is the position after `move` turns.
    void showMove(const Board& board, std::size_t move);
    GameChart& chart() { return *m_chart; }
    QString spokenText() const;
    QString spokenChance() const;

signals:
    void movePicked(std::size_t move);
    /// `number` counts from 1.
    void examplePicked(std::size_t move, twenty48::coach::Habit habit, std::size_t number, std::size_t count);
    void practiceRequested(twenty48::coach::Habit habit);
    void lessonRequested(twenty48::coach::Habit habit);

private:
    void showHabits(const std::optional<coach::HabitTally>& lastGame);
    void pickExample(const coach::HabitCost& habit);

    const Settings& m_settings;
    std::shared_ptr<const coach::Report> m_report;
    std::size_t m_move = 0;
    QLabel* m_story;
    GameChart* m_chart;
    QVBoxLayout* m_cardColumn;
    QList<HabitCard*> m_cards;
    QLabel* m_advice;
    Button* m_lesson;
    QLabel* m_praiseCaption;
    QLabel* m_praise;
};

} // namespace twenty48::ui
