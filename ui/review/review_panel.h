#pragma once

#include "engine/game.h"
#include "ui/review/moment_list.h"
#include "ui/review/verdict_view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/line_chart.h"

#include <set>

namespace twenty48::ui {

struct ReviewState {
    /// For the first moves of the game.
    std::vector<coach::Verdict> verdicts;
    std::size_t moveCount = 0;
    bool running = false;
    /// False while a strict game is still going.
    bool allowed = true;
    bool gameOver = false;
    /// The share that is done of the solve that the review is waiting for, if any.
    std::optional<double> solved = {};

    bool isComplete() const { return moveCount > 0 && verdicts.size() == moveCount; }
};

/// What the coach made of a game, beside its replay.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(const Settings& settings, QWidget* parent);

    const ReviewState& state() const { return m_state; }
    const coach::Summary& summary() const { return m_summary; }
    void showReview(ReviewState state);
    void showBookmarks(const std::set<std::size_t>& bookmarks);
    /// Tells of the move made from `board`, which is the position after `move` turns.
    void showMove(const Rules& rules, const Board& board, std::size_t move);
    /// The accuracy, and whether the grading is rough.
    QString spokenSummary() const;
    bool wasLostAt(std::size_t move) const { return m_summary.lostAt && m_summary.lostAt->move == move; }
    QString spokenVerdict() const { return m_verdict->isHidden() ? QString() : m_verdict->spokenText(); }

signals:
    void movePicked(std::size_t move);
    void startRequested();
    void cancelRequested();
    void playOnRequested();

private:
    void showProgress();
    void showTurningPoints();

    const Settings& m_settings;
    ReviewState m_state;
    coach::Summary m_summary;
    QWidget* m_findings;
    StatBox* m_accuracy;
    StatBox* m_luck;
    QLabel* m_roughNote;
    LineChart* m_outlook;
    QLabel* m_progress;
    Button* m_startOrCancel;
    VerdictView* m_verdict;
    Button* m_playOn;
    MomentList* m_turningPoints;
    MomentList* m_bookmarks;
};

} // namespace twenty48::ui
