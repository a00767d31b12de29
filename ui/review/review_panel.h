#pragma once

#include "engine/coach/report.h"
#include "ui/review/game_chart.h"
#include "ui/review/habit_card.h"
#include "ui/review/move_note.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/labels.h"

#include <memory>
#include <set>

class QCheckBox;
class QVBoxLayout;

namespace twenty48::ui {

struct ReviewState {
    /// For the first moves of the game.
    std::vector<coach::GradedMove> verdicts;
    std::size_t moveCount = 0;
    bool running = false;
    /// False while a strict game is still going.
    bool allowed = true;
    /// The share that is done of the solve that the review is waiting for, if any.
    std::optional<double> solved = {};
    /// Follows the last verdict.
    std::shared_ptr<const coach::Report> report = {};
    /// The player's game before this one.
    std::optional<coach::HabitTally> lastGame = {};
    /// Set for a game that was not played here: whether the player has said that it is theirs.
    std::optional<bool> claimed = {};

    bool isComplete() const { return report != nullptr; }
    bool hasBegun() const { return running || !verdicts.empty(); }
};

/// What the coach made of a game, beside its replay: its story, the habits, the chart, and the moves to look at.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(const Settings& settings, QWidget* parent);

    const ReviewState& state() const { return m_state; }
    const coach::Summary& summary() const { return m_summary; }
    GameChart& chart() { return *m_chart; }
    void showReview(ReviewState state);
    void showBookmarks(const std::set<std::size_t>& bookmarks);
    /// Tells of the move made from `board`, which is the position after `move` turns.
    void showMove(const Rules& rules, const Board& board, std::size_t move);

    /// The move that the story tells of; or else the best example of the first habit, or the first turning point.
    std::optional<std::size_t> keyMove() const;
    bool wasLostAt(std::size_t move) const { return m_summary.lostAt && m_summary.lostAt->move == move; }
    /// On the move that was shown last.
    const MoveComment& comment() const { return m_comment; }
    /// The report, the accuracy, and whether the grading is rough.
    QString spokenSummary() const;
    QString spokenVerdict() const;

signals:
    void movePicked(std::size_t move);
    /// `number` counts from 1.
    void examplePicked(std::size_t move, twenty48::coach::Habit habit, std::size_t number, std::size_t count);
    void practiceRequested(twenty48::coach::Habit habit);
    void lessonRequested(twenty48::coach::Habit habit);
    void startRequested();
    void cancelRequested();
    void playOnRequested();
    void claimChanged(bool claimed);

private:
    class MoveList;

    void layOutReport();
    void showProgress();
    void showReport();
    void showHabits();
    void pickExample(const coach::HabitCost& habit);
    /// They compare the four moves. With nothing, they are empty.
    void showBars(const std::optional<coach::GradedMove>& verdict);
    void showTurningPoints();
    MoveComment commentOn(const Rules& rules, const Board& board, std::size_t move) const;

    const Settings& m_settings;
    ReviewState m_state;
    coach::Summary m_summary;
    std::size_t m_move = 0;
    MoveComment m_comment;
    QString m_cost;
    QLabel* m_progress;
    Button* m_startOrCancel;
    /// Holds the parts that need a complete review.
    QWidget* m_report;
    QLabel* m_story;
    QVBoxLayout* m_cardColumn;
    QList<HabitCard*> m_cards;
    QLabel* m_advice;
    Button* m_lesson;
    GameChart* m_chart;
    QLabel* m_praiseCaption;
    QLabel* m_praise;
    StatBox* m_accuracy;
    StatBox* m_luck;
    QLabel* m_roughNote;
    QCheckBox* m_claim;
    QLabel* m_costUnit;
    BarList* m_bars;
    MoveList* m_turningPoints;
    MoveList* m_bookmarks;
    Button* m_playOn;
};

} // namespace twenty48::ui
