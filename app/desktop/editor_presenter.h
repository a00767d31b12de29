#pragma once

#include "app/desktop/game_switcher.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// Opens the position editor on the board in play.
class EditorPresenter : public QObject {
public:
    EditorPresenter(const Session& session, GameSwitcher& switcher, const ui::Settings& settings,
                    const ui::Actions& actions, ui::Navigator& pages);

private:
    void open();

    const Session& m_session;
    GameSwitcher& m_switcher;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
};

} // namespace twenty48::app
