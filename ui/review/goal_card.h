#pragma once

#include "engine/coach/review/habit.h"
#include "ui/settings.h"
#include "ui/widgets/button.h"

class QLabel;

namespace twenty48::ui {

/// The goal for the next game, with the ways to practise it.
class GoalCard : public QWidget {
    Q_OBJECT

public:
    GoalCard(const Settings& settings, QWidget* parent);

    /// It hides while there is none.
    void showGoal(const std::optional<coach::Goal>& goal);
    /// For screen readers. Empty while there is no goal.
    QString spoken() const;

signals:
    /// With no habit, any will do.
    void puzzlesRequested(std::optional<twenty48::coach::Habit> habit);
    void lessonRequested(twenty48::coach::Habit habit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Settings& m_settings;
    std::optional<coach::Habit> m_habit;
    QLabel* m_caption;
    QLabel* m_goal;
    Button* m_puzzles;
    Button* m_lesson;
};

} // namespace twenty48::ui
