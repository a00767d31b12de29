#pragma once

#include "engine/coach/review/habit.h"
#include "engine/history.h"
#include "ui/review/goal_card.h"
#include "ui/settings.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/line_chart.h"

class QCheckBox;

namespace twenty48::ui {

/// Figures and charts for one rule set.
class StatisticsPage : public TitledPage {
    Q_OBJECT

public:
    explicit StatisticsPage(const Settings& settings);

    /// Chooses `rules`, and so signals `rulesChosen`.
    void showGames(std::vector<GameSummary> games, const Rules& rules, int dailyStreak);
    /// For the same games with new accuracies.
    void updateGames(std::vector<GameSummary> games);
    /// The answer to `rulesChosen`.
    void showRecords(const Bests& bests, std::vector<Milestone> fewestMoves, std::vector<Milestone> fastest);
    /// The level, and the goal for the next game.
    void showProgress(const coach::Progress& progress);

    GoalCard& goalCard() { return *m_goal; }
    Rules chosenRules() const { return m_rules->value(); }

signals:
    void rulesChosen(const twenty48::Rules& rules);
    void csvRequested();

private:
    QWidget* makeCharts();
    Statistics chosenStatistics() const;
    void refresh();
    void showTrends(const Statistics& statistics);
    void showMilestones();

    const Settings& m_settings;
    std::vector<GameSummary> m_games;
    std::vector<Milestone> m_moveRecords;
    std::vector<Milestone> m_timeRecords;
    Chooser<Rules>* m_rules;
    QCheckBox* m_withAssisted = nullptr;
    StatBox* m_best = nullptr;
    StatBox* m_assistedBest = nullptr;
    StatBox* m_mean = nullptr;
    StatBox* m_count = nullptr;
    StatBox* m_winRate = nullptr;
    StatBox* m_time = nullptr;
    coach::Progress m_progress;
    StatBox* m_level = nullptr;
    StatBox* m_recentAccuracy = nullptr;
    QLabel* m_basis = nullptr;
    GoalCard* m_goal = nullptr;
    LineChart* m_scores = nullptr;
    LineChart* m_accuracy = nullptr;
    BarList* m_reached = nullptr;
    BarList* m_fewestMoves = nullptr;
    BarList* m_fastest = nullptr;
    /// The heading of each bar chart, which hides with it.
    std::map<BarList*, QLabel*> m_captions;
};

} // namespace twenty48::ui
