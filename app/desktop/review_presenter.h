#pragma once

#include "app/desktop/game_switcher.h"
#include "app/desktop/replay.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// Opens a game to be replayed or reviewed.
class ReviewPresenter : public QObject {
public:
    ReviewPresenter(Session& session, ReviewStore& reviews, const coach::Coach& coach, Advisor& advisor,
                    GameSwitcher& switcher, const ui::Settings& settings, const ui::Actions& actions,
                    ui::Navigator& pages, ui::Messages& messages);

    void replay(const GameSnapshot& stored) { open(stored); }
    void review(const GameSnapshot& stored) { open(stored).review(); }

private:
    Replay& open(const GameSnapshot& stored);

    Session& m_session;
    ReviewStore& m_reviews;
    const coach::Coach& m_coach;
    Advisor& m_advisor;
    GameSwitcher& m_switcher;
    const ui::Settings& m_settings;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
