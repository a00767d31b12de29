#pragma once

#include "app/desktop/game_chooser.h"
#include "app/desktop/health_presenter.h"
#include "app/desktop/history_presenter.h"
#include "app/desktop/play_presenter.h"

namespace twenty48::app {

/// The window with all its presenters. It holds no state of the game, so a change of language simply builds another.
struct GameWindow {
    GameWindow(Library& library, Advisor& advisor, Session& session, const coach::Coach& coach, ui::Settings& settings,
               const QString& dataFolder);

    ui::MainWindow main;
    Parts parts;
    PlayPresenter play{parts};
    GameChooser chooser{parts};
    FilePresenter files{parts};
    HistoryPresenter history{parts, files};
    HealthPresenter health{parts};
};

} // namespace twenty48::app
