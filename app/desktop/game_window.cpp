#include "app/desktop/game_window.h"

#include "ui/settings/colours_page.h"
#include "ui/settings/shortcuts_page.h"
#include "ui/shell/help_pages.h"

#include <QCloseEvent>

namespace twenty48::app {
namespace {

ui::PlayPage& openPlayPage(ui::MainWindow& window, ui::Settings& settings)
{
    auto* page = new ui::PlayPage(settings, window.commands());
    window.pages().open(page);
    return *page;
}

} // namespace

GameWindow::GameWindow(Library& library, Advisor& advisor, Session& session, const coach::Coach& coach,
                       ui::Settings& settings, const QString& dataFolder)
    : main(settings),
      playPage(openPlayPage(main, settings)),
      switcher(session, main.pages(), main.messages()),
      backgroundReviews(library.games, library.reviews, coach, main.pages()),
      services{library,         session,      coach,           advisor,  settings,
               main.commands(), main.pages(), main.messages(), switcher, backgroundReviews}
{
    services.showFailuresOf(backgroundReviews.queue());

    const ui::Actions& actions = main.commands();
    actions.on(ui::Command::Preferences, &main, [this] { openPreferences(); });
    actions.on(ui::Command::Shortcuts, &main, [&] { main.pages().open(new ui::ShortcutsPage(settings)); });
    actions.on(ui::Command::HowToPlay, &main, [&] { main.pages().open(new ui::HowToPlayPage(settings, actions)); });
    actions.on(ui::Command::About, &main, [this, dataFolder] { main.pages().open(new ui::AboutPage(dataFolder)); });

    // The coach and the clock stop when the player turns from the board.
    QObject::connect(&main.pages(), &ui::Navigator::pageChanged, &advisor, &Advisor::standDown);
    QObject::connect(&main.pages(), &ui::Navigator::pageChanged, &session, &Session::noteAway);
    QObject::connect(&main, &ui::MainWindow::deactivated, &play, [&session] { session.noteAway(); });

    QObject::connect(&play, &PlayController::celebrated, &sounds, &SoundController::playCelebration);
    QObject::connect(&play, &PlayController::won, &result, &ResultController::showWin);
    QObject::connect(&play, &PlayController::ended, &sounds, &SoundController::playEnding);

    QObject::connect(&play, &PlayController::countedDown, &sounds, &SoundController::playTick);
    QObject::connect(&newGame, &NewGameController::resumed, &races, &RaceController::takeChosenRival);
    QObject::connect(&files, &FilesController::raceRequested, &races, &RaceController::raceFriend);

    QObject::connect(&playPage.bar(), &ui::PlayBar::newGameRequested, &newGame, &NewGameController::openCards);
    QObject::connect(&newGame, &NewGameController::reviewRequested, &reviews, &ReviewController::review);

    QObject::connect(&history, &HistoryController::replayRequested, &reviews, &ReviewController::replay);
    QObject::connect(&history, &HistoryController::reviewRequested, &reviews, &ReviewController::review);
    QObject::connect(&history, &HistoryController::analysisRequested, &analysis, &AnalysisController::openAtEnd);
    QObject::connect(&history, &HistoryController::exportRequested, &files, &FilesController::askToSave);
    QObject::connect(&history, &HistoryController::csvRequested, &files, &FilesController::askToExportCsv);
    QObject::connect(&history, &HistoryController::practiceRequested, &learn, &LearnController::openPuzzles);
    QObject::connect(&history, &HistoryController::lessonRequested, &learn, &LearnController::openLessonOn);

    QObject::connect(&reviews, &ReviewController::practiceRequested, &learn, &LearnController::openPuzzles);
    QObject::connect(&reviews, &ReviewController::lessonRequested, &learn, &LearnController::openLessonOn);
    QObject::connect(&reviews, &ReviewController::analysisRequested, &analysis, &AnalysisController::openGame);
    QObject::connect(&reviews, &ReviewController::endgameRequested, &analysis, &AnalysisController::openEndgame);
    QObject::connect(&analysis, &AnalysisController::tableSolved, &reviews, &ReviewController::tableCame);
    QObject::connect(&analysis, &AnalysisController::drillRequested, &learn, &LearnController::openDrill);
    QObject::connect(&analysis, &AnalysisController::copyRequested, &files, &FilesController::copyBoard);
    QObject::connect(&learn, &LearnController::analysisRequested, &analysis, &AnalysisController::openPosition);
    QObject::connect(&learn, &LearnController::endgameRequested, &analysis, &AnalysisController::openEndgame);

    QObject::connect(&main, &ui::MainWindow::dropped, &files, &FilesController::openData);
    QObject::connect(&main, &ui::MainWindow::closing, &storage,
                     [this](QCloseEvent* event) { event->setAccepted(storage.mayClose()); });
}

ui::PreferencesPage& GameWindow::openPreferences()
{
    auto* page = new ui::PreferencesPage(services.settings);
    QObject::connect(page, &ui::PreferencesPage::keysRequested, services.actions[ui::Command::Shortcuts],
                     &QAction::trigger);
    QObject::connect(page, &ui::PreferencesPage::coloursRequested, &main,
                     [this] { main.pages().open(new ui::ColoursPage(services.settings)); });
    main.pages().open(page);
    return *page;
}

} // namespace twenty48::app
