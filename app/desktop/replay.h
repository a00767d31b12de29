#pragma once

#include "app/play/advisor.h"
#include "app/play/reviewer.h"
#include "ui/review/replay_page.h"

namespace twenty48::app {

/// Joins one stored game and its review to a replay page, and lasts as long as that page.
class Replay : public QObject {
    Q_OBJECT

public:
    Replay(Session& session, ReviewStore& reviews, const coach::Coach& coach, Advisor& advisor, GameSnapshot stored,
           const std::optional<coach::HabitTally>& lastGame, ui::ReplayPage* page);

    void review();

signals:
    void playOnRequested(const twenty48::Game& game, std::size_t moves);
    void failed(const twenty48::app::Failure& failure);

private:
    bool mayReview() const { return !barsHelp(m_stored->game); }
    void showReview();
    void tryMoveInView();

    Session& m_session;
    Advisor& m_advisor;
    ui::ReplayPage& m_page;
    GameSnapshot m_stored;
    Reviewer m_reviewer;
    std::optional<coach::HabitTally> m_lastGame;
    QTimer m_nextUpdate;
    /// The fault in view. Its trial waits until the player has stopped on it.
    coach::Verdict m_faulted;
    QTimer m_trialDelay;
    Worker m_trials;
};

} // namespace twenty48::app
