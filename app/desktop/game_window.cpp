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
      dialogs(main, main.messages()),
      switcher(session, main.pages(), main.messages()),
      play(session, library.games, library.settings, settings, main.commands(), main.messages(), main.announcer(),
           playPage),
      sounds(session, settings, main.commands(), main.messages()),
      coaching(session, advisor, settings, main.commands(), main.messages(), playPage),
      chooser(session, library.games, switcher, main.commands(), main.pages(), playPage.bar()),
      daily(session, library.games, switcher, settings, main.commands(), main.pages(), main.messages()),
      analysis(session, library, coach, switcher, settings, main.commands(), main.pages(), main.messages()),
      endgames(analysis, coach, library.notes, settings, main.commands(), main.messages()),
      imports(library.settings, switcher, dialogs, main.commands(), main.pages(), main.messages()),
      exports(session, library.games, dialogs, settings, main.commands(), main.messages()),
      learn(library.notes, library.games, settings, main.commands(), main.pages(), main.messages()),
      renewal(library.games, library.reviews, coach, main.pages(), main.messages()),
      result(session, library.games, library.reviews.habits(), renewal.renewer(), playPage),
      puzzles(library, coach, switcher, renewal, settings, main.commands(), main.pages(), main.messages()),
      reviews(session, library.games, library.reviews, coach, advisor, switcher, settings, main.commands(),
              main.pages(), main.messages()),
      history(session, library.games, switcher, reviews, renewal, exports, settings, main.commands(), main.pages(),
              main.messages()),
      statistics(session, library.games, library.reviews.habits(), renewal, exports, settings, main.commands(),
                 main.pages()),
      preferences(settings, main.commands(), main.pages(), dataFolder),
      health(library, main.commands(), main.messages())
{
    // The coach and the clock stop when the player turns from the board.
    QObject::connect(&dialogs, &FileDialogs::opening, &advisor, &Advisor::standDown);
    QObject::connect(&main.pages(), &ui::Navigator::pageChanged, &advisor, &Advisor::standDown);
    QObject::connect(&main.pages(), &ui::Navigator::pageChanged, &session, &Session::noteAway);
    QObject::connect(&main, &ui::MainWindow::deactivated, &play, [&session] { session.noteAway(); });

    QObject::connect(&daily, &DailyPresenter::waitingChanged, &playPage.bar(), &ui::PlayBar::setDailyWaiting);
    QObject::connect(&reviews, &ReviewPresenter::practiceRequested, &puzzles, &PuzzlePresenter::open);
    QObject::connect(&reviews, &ReviewPresenter::lessonRequested, &learn, &LearnPresenter::openLessonOn);
    QObject::connect(&statistics, &StatisticsPresenter::practiceRequested, &puzzles, &PuzzlePresenter::open);

    QObject::connect(&daily, &DailyPresenter::reviewRequested, &reviews, &ReviewPresenter::review);
    QObject::connect(&reviews, &ReviewPresenter::analysisRequested, &analysis, &AnalysisPresenter::openGame);
    QObject::connect(&history, &HistoryPresenter::analysisRequested, &analysis,
                     [this](const GameSnapshot& stored) { analysis.openGame(stored, stored->game.moveCount()); });
    QObject::connect(&puzzles, &PuzzlePresenter::analysisRequested, &analysis,
                     [this](const Board& board, const Rules& rules) { analysis.openPosition(board, rules); });
    QObject::connect(&puzzles, &PuzzlePresenter::endgameRequested, &endgames, &EndgamePresenter::open);

    QObject::connect(&play, &PlayPresenter::celebrated, &sounds, &SoundPresenter::playCelebration);
    QObject::connect(&play, &PlayPresenter::ended, &sounds, &SoundPresenter::playEnding);

    QObject::connect(&main.drops(), &ui::DropTarget::dropped, &imports, &ImportPresenter::openData);
    QObject::connect(&main, &ui::MainWindow::closing, &health,
                     [this](QCloseEvent* event) { event->setAccepted(health.mayClose()); });
}

} // namespace twenty48::app
