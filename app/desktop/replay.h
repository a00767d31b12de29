#pragma once

#include "app/play/advisor.h"
#include "app/play/reviewer.h"
#include "ui/review/replay_page.h"

namespace twenty48::app {

/// Joins one stored game and its review to a replay page, and lasts as long as that page.
class Replay : public QObject {
    Q_OBJECT

public:
    Replay(Library& library, const coach::Coach& coach, Advisor& advisor, SharedGame stored, ui::ReplayPage* page);

    void review();

signals:
    void playOnRequested(const twenty48::Game& game, std::size_t moves);
    void failed(const twenty48::app::Failure& failure);

private:
    /// A strict game gets no help until it is over.
    bool mayReview() const { return !m_game->setup().strict || m_game->isOver(); }
    void showReview();

    Advisor& m_advisor;
    ui::ReplayPage& m_page;
    SharedGame m_stored;
    /// A copy, so that nothing which happens to the stored game can pull it from under the page.
    std::shared_ptr<const Game> m_game;
    Reviewer m_reviewer;
    QTimer m_nextUpdate;
};

} // namespace twenty48::app
