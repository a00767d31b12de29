#pragma once

#include "app/desktop/analysis_controller.h"
#include "app/desktop/files_controller.h"
#include "app/desktop/history_controller.h"
#include "app/desktop/learn_controller.h"
#include "app/desktop/new_game_controller.h"
#include "app/desktop/play_controller.h"
#include "app/desktop/race_controller.h"
#include "app/desktop/result_controller.h"
#include "app/desktop/review_controller.h"
#include "app/desktop/sound_controller.h"
#include "app/desktop/storage_controller.h"
#include "ui/settings/preferences_page.h"
#include "ui/shell/main_window.h"

namespace twenty48::app {

/// The window with a controller for each feature, and all that joins one feature to another. It holds no state of the
/// game, so a change of language simply builds another.
struct GameWindow {
    GameWindow(Library& library, Advisor& advisor, Session& session, const coach::Coach& coach, ui::Settings& settings,
               const QString& dataFolder);

    ui::PreferencesPage& openPreferences();

    ui::MainWindow main;
    ui::PlayPage& playPage;
    GameSwitcher switcher;
    BackgroundReviews backgroundReviews;
    const Services services;

    PlayController play{services, playPage, main.announcer()};
    RaceController races{services, playPage};
    ResultController result{services, playPage, races};
    SoundController sounds{services};
    NewGameController newGame{services};
    AnalysisController analysis{services};
    HistoryController history{services};
    FilesController files{services, main};
    LearnController learn{services};
    ReviewController reviews{services};
    StorageController storage{services};
};

} // namespace twenty48::app
