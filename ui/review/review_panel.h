#pragma once

#include "ui/review/game_chart.h"
#include "ui/review/goal_card.h"

#include <memory>
#include <set>

class QCheckBox;

namespace twenty48::ui {

/// A review tells one story with few controls. A replay has the tools.
enum class ReplayMode : std::uint8_t { Review, Replay };

struct ReviewState {
    /// For the first moves of the game.
    std::vector<coach::GradedMove> verdicts;
    bool running = false;
    /// False while a strict game is still going.
    bool allowed = true;
    /// The share that is done of the solve that the review is waiting for, if any.
    std::optional<double> solved = {};
    /// Follows the last verdict.
    std::shared_ptr<const coach::Report> report = {};
    /// Of the player's games before this one.
    std::optional<double> usualAccuracy = {};
    /// It is the last that the player finished, so its goal is for their next.
    bool setsGoal = false;
    /// Set for a game that was not played here: whether the player has said that it is theirs.
    std::optional<bool> claimed = {};
};

/// What stands beside the board of a review or a replay.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    /// `game` outlives it.
    ReviewPanel(const Settings& settings, const Game& game, ReplayMode mode, QWidget* parent);

    const ReviewState& state() const { return m_state; }
    GameChart& chart() { return *m_chart; }
    GoalCard& goalCard() { return *m_goal; }
    void showReview(ReviewState state);
    void showBookmarks(const std::set<std::size_t>& bookmarks);
    /// The position after that many turns is in view.
    void showMove(std::size_t move);
    QString spokenSummary() const;

signals:
    void movePicked(std::size_t move);
    /// By the index of its first turn.
    void endgamePicked(std::size_t move);
    void reviewRequested();
    void playOnRequested();
    void claimChanged(bool claimed);

private:
    class MoveList;

    QString progress() const;
    void showMoments();
    void showEndgames();

    const Game& m_game;
    ReplayMode m_mode;
    ReviewState m_state;
    QLabel* m_story;
    QLabel* m_detail;
    GameChart* m_chart;
    MoveList* m_moves;
    MoveList* m_endgames;
    QCheckBox* m_claim;
    GoalCard* m_goal;
    Button* m_review;
    Button* m_playOn;
};

} // namespace twenty48::ui
