#pragma once

#include "app/desktop/parts.h"
#include "app/play/reviewer.h"
#include "ui/review/replay_page.h"

namespace twenty48::app {

/// Joins one stored game and its review to a replay page, and lasts as long as that page.
class ReplayPresenter : public QObject {
public:
    ReplayPresenter(const Parts& parts, SharedGame stored, ui::ReplayPage* page);

    void review();

private:
    /// A strict game gets no help until it is over.
    bool mayReview() const { return !m_game->setup().strict || m_game->isOver(); }
    void showReview();
    void playOn();

    Parts m_parts;
    ui::ReplayPage& m_page;
    SharedGame m_stored;
    /// A copy, so that nothing which happens to the stored game can pull it from under the page.
    std::shared_ptr<const Game> m_game;
    Reviewer m_reviewer;
    QTimer m_nextUpdate;
};

} // namespace twenty48::app
