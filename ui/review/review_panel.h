#pragma once

#include "ui/review/moment_list.h"
#include "ui/review/move_bars.h"
#include "ui/review/move_note.h"
#include "ui/review/report_view.h"
#include "ui/widgets/labels.h"

#include <set>

class QCheckBox;

namespace twenty48::ui {

/// What the coach made of a game, beside its replay.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(const Settings& settings, QWidget* parent);

    const ReviewState& state() const { return m_state; }
    const coach::Summary& summary() const { return m_summary; }
    ReportView& report() { return *m_report; }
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
    void startRequested();
    void cancelRequested();
    void playOnRequested();
    void claimChanged(bool claimed);

private:
    void showProgress();
    std::vector<MomentList::Moment> turningPoints() const;
    MoveComment commentOn(const Rules& rules, const Board& board, std::size_t move) const;

    const Settings& m_settings;
    ReviewState m_state;
    coach::Summary m_summary;
    MoveComment m_comment;
    QString m_cost;
    QLabel* m_progress;
    Button* m_startOrCancel;
    ReportView* m_report;
    StatBox* m_accuracy;
    StatBox* m_luck;
    QLabel* m_roughNote;
    QCheckBox* m_claim;
    MoveBars* m_bars;
    MomentList* m_turningPoints;
    MomentList* m_bookmarks;
    Button* m_playOn;
};

} // namespace twenty48::ui
