#include "app/desktop/game_window.h"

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
               main.commands(), main.pages(), main.messages(), switcher, backgroundReviews},
      preferences(services, dataFolder)
{
    services.showFailuresOf(backgroundReviews.queue());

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

    QObject::connect(&main.drops(), &ui::DropTarget::dropped, &files, &FilesController::openData);
    QObject::connect(&main, &ui::MainWindow::closing, &storage,
                     [this](QCloseEvent* event) { event->setAccepted(storage.mayClose()); });
}

} // namespace twenty48::app
