// What the window's work costs with a new library, with 10,000 games, and in a game of a million moves.
// It draws offscreen, so each time ends when the frame is painted.

#include "app/common/locations.h"
#include "app/desktop/desktop_game.h"
#include "engine/move.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "ui/analysis/analysis_page.h"
#include "ui/review/replay_page.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <ctime>

using namespace twenty48;
using namespace twenty48::app;

namespace {

void paintFrame()
{
    QApplication::processEvents();
    QApplication::sendPostedEvents();
}

/// Prints the median and the worst time of `work`, through to the painted frame, and the mean CPU time of all threads.
void measure(const char* what, int times, const std::function<void()>& work, const std::function<void()>& between = {})
{
    std::vector<double> milliseconds;
    std::clock_t ticks = 0;
    for (; times > 0; --times) {
        if (between)
            between();
        paintFrame();
        QElapsedTimer timer;
        timer.start();
        ticks -= std::clock();
        work();
        paintFrame();
        ticks += std::clock();
        milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    std::printf("  %-34s median %8.2f ms   worst %8.2f ms   CPU %8.2f ms\n", what,
                milliseconds[milliseconds.size() / 2], milliseconds.back(),
                static_cast<double>(ticks) * 1e3 / CLOCKS_PER_SEC / static_cast<double>(milliseconds.size()));
    std::fflush(stdout);
}

void pressAnArrow(DesktopGame& program, Random& random)
{
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    int way = random.below(4);
    while (!canMove(program.session().game().board(), allDirections[way]))
        way = random.below(4);
    QTest::keyClick(program.window().windowHandle(), arrows[way]);
}

void goBack(DesktopGame& program)
{
    program.window().pages().goHome();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

StoredGame touched(Game game)
{
    StoredGame stored(Record{std::move(game)});
    stored.begun = true;
    return stored;
}

void measureLibrary(const char* title, std::uint64_t storedGames, std::size_t moves)
{
    std::printf("%s\n", title);
    const QTemporaryDir folder;
    {
        Library library(folder.path());
        for (std::uint64_t seed = 0; seed < storedGames; ++seed)
            library.games.save(touched(testing::randomGame({}, Seed{seed}, 1000)));
        library.games.makeCurrent(touched(testing::randomGame(Rules::classic({8, 8}), Seed{1}, moves)), {});
    }

    std::optional<DesktopGame> program;
    const auto launch = [&] {
        program.emplace(folder.path(), weightsFolder());
        program->launch({});
    };
    measure("open the library and the window", 9, launch, [&] { program.reset(); });
    if (!QTest::qWaitForWindowActive(&program->window()) || program->session().game().moveCount() != moves)
        qFatal("the game did not resume");

    Random random(Seed{2});
    measure("a move, without the window", 1000,
            [&, blocker = std::make_shared<QSignalBlocker>(program->session())] { pressAnArrow(*program, random); });
    measure("a key to its first frame", 1000, [&] { pressAnArrow(*program, random); });
    measure(
        "open the history", 9, [&] { program->window().commands()[ui::Command::History]->trigger(); },
        [&] { goBack(*program); });

    emit qobject_cast<ui::HistoryPage*>(&program->window().pages().current())
        ->requested(ui::HistoryPage::Request::Replay, program->session().current().id);
    auto* replay = qobject_cast<ui::ReplayPage*>(&program->window().pages().current());
    measure("seek in the replay", 300, [&] { replay->seek(random.below(static_cast<int>(moves) + 2000)); });
}

void measureHints()
{
    std::printf("Hints, classic rules\n");
    const QTemporaryDir folder;
    std::optional<DesktopGame> program;
    Random random(Seed{3});
    const auto hint = [&] {
        program->window().commands()[ui::Command::Hint]->trigger();
        while (!program->playPage().view().marks().best)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    measure("the first, loading the weights", 5, hint, [&] {
        program.emplace(folder.path(), weightsFolder());
        program->launch(
            {.reply = {}, .dataFolder = {}, .file = {}, .setup = Setup::dealt({}, Seed{random.next()}), .notes = {}});
    });
    measure("later ones", 50, hint, [&] { program->session().play(program->playPage().view().marks().best.value()); });
}

/// From the key to the frame that shows the first values, at the end of a game that the coach played.
void measureAnalysis(Size size, std::size_t moves, std::size_t unfinishedGames = 0)
{
    Game game(Setup::dealt(Rules::classic(size), Seed{2}));
    for (const coach::Coach coach(weightsFolder()); game.moveCount() < moves;)
        game.play(coach.advise(game.board(), game.rules(), coach::Level::Normal).move.value());
    std::printf("Analysis, %dx%d, a game of %zu moves, beside %zu unfinished ones\n", size.rows, size.cols, moves,
                unfinishedGames);
    const QTemporaryDir folder;
    {
        Library library(folder.path());
        for (std::uint64_t seed = 1; seed <= unfinishedGames; ++seed)
            library.games.save(touched(testing::randomGame(game.rules(), Seed{seed + 2}, 30)));
        library.games.makeCurrent(touched(game), {});
    }

    std::optional<DesktopGame> program;
    const auto page = [&] { return qobject_cast<ui::AnalysisPage*>(&program->window().pages().current()); };
    const auto awaitValues = [&] {
        while (!page()->panel().figures().figures())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    const auto open = [&] {
        program->window().commands()[ui::Command::Analysis]->trigger();
        awaitValues();
    };
    measure("open, loading the weights", 5, open, [&] {
        program.emplace(folder.path(), weightsFolder());
        program->launch({});
    });
    Random random(Seed{4});
    const auto jump = [&] {
        page()->explorer().goTo({0, static_cast<std::size_t>(random.below(static_cast<int>(moves)))});
        awaitValues();
    };
    measure("jump to any move", 100, jump);
    const auto awaitDeepest = [&] {
        while (page()->panel().figures().figures()->deepening)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    measure("from then to the deepest values", 9, awaitDeepest, jump);
    measure(
        "a key to its first frame", 100, [&] { QTest::keyClick(program->window().windowHandle(), Qt::Key_Space); },
        jump);
}

} // namespace

int main(int argc, char** argv)
{
    testing::isolateFromHome();
    const QApplication application(argc, argv);
    prepareApplication();
    measureAnalysis({4, 4}, 22'000);
    measureAnalysis({4, 4}, 1000, 10'000);
    measureAnalysis({3, 4}, 500);
    measureAnalysis({5, 5}, 1000);
    measureAnalysis({8, 8}, 1000);
    if (QApplication::arguments().contains("analysis"))
        return 0;
    measureLibrary("A new library, on 8x8", 0, 500);
    measureLibrary("10,000 stored games", 10'000, 500);
    measureLibrary("A current game of a million moves", 0, 1'000'000);
    measureHints();
}
