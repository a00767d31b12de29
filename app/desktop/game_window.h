#pragma once

#include "app/desktop/analysis_presenter.h"
#include "app/desktop/coach_presenter.h"
#include "app/desktop/daily_presenter.h"
#include "app/desktop/endgame_presenter.h"
#include "app/desktop/game_chooser.h"
#include "app/desktop/health_presenter.h"
#include "app/desktop/history_presenter.h"
#include "app/desktop/import_presenter.h"
#include "app/desktop/learn_presenter.h"
#include "app/desktop/play_presenter.h"
#include "app/desktop/puzzle_presenter.h"
#include "app/desktop/result_presenter.h"
#include "app/desktop/settings_presenter.h"
#include "app/desktop/sound_presenter.h"
#include "app/desktop/statistics_presenter.h"
#include "ui/shell/main_window.h"

namespace twenty48::app {

/// The window with all its presenters. It holds no state of the game, so a change of language simply builds another.
struct GameWindow {
    GameWindow(Library& library, Advisor& advisor, Session& session, const coach::Coach& coach, ui::Settings& settings,
               const QString& dataFolder);

    ui::MainWindow main;
    ui::PlayPage& playPage;
    FileDialogs dialogs;
    GameSwitcher switcher;
    PlayPresenter play;
    SoundPresenter sounds;
    CoachPresenter coaching;
    GameChooser chooser;
    DailyPresenter daily;
    AnalysisPresenter analysis;
    EndgamePresenter endgames;
    ImportPresenter imports;
    ExportPresenter exports;
    LearnPresenter learn;
    RenewalPresenter renewal;
    ResultPresenter result;
    PuzzlePresenter puzzles;
    ReviewPresenter reviews;
    HistoryPresenter history;
    StatisticsPresenter statistics;
    SettingsPresenter preferences;
    HealthPresenter health;
};

} // namespace twenty48::app
