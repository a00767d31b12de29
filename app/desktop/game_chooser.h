#pragma once

#include "app/desktop/game_switcher.h"
#include "ui/play/play_bar.h"

namespace twenty48::app {

/// The commands, the menu and the page that begin a game.
class GameChooser : public QObject {
public:
    GameChooser(const Session& session, const GameStore& games, GameSwitcher& switcher, const ui::Actions& actions,
                ui::Navigator& pages, const ui::PlayBar& bar);

private:
    void showMenu(QWidget* button);
    void showCustomRules();

    const Session& m_session;
    const GameStore& m_games;
    GameSwitcher& m_switcher;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
};

} // namespace twenty48::app
