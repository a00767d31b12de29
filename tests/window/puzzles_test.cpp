#include "app/storage/puzzle_store.h"
#include "engine/coach/core/bitboard.h"
#include "engine/move.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/history/statistics_page.h"
#include "ui/learn/puzzle_page.h"
#include "ui/words.h"

#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class PuzzlesTest : public QObject {
    Q_OBJECT

    using enum Direction;

    static constexpr const char* openRow = "2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0";

    /// A page with no dealer behind it.
    static PuzzlePage& pageAsking(Player& player, const char* board = openRow, Direction tempting = Right,
                                  Direction best = Down,
                                  const coach::MoveLosses& losses = {std::nullopt, 0.05F, 0.1F, 0.F},
                                  PuzzlePage::Origin origin = PuzzlePage::Origin::Generated)
    {
        auto* page = new PuzzlePage(coach::Habit::LeavesCorner, player.program().settings());
        player.window().pages().open(page);
        page->showPuzzle(coach::Puzzle::of({}, boardOf(board), {tempting, best, coach::Grade::Mistake, losses}),
                         origin);
        Player::settle();
        return *page;
    }

    static Qt::Key keyOf(Direction move)
    {
        return std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}[indexOf(move)];
    }

private slots:
    void aKeyASwipeAndAClickAllAnswer()
    {
        Player player;
        const auto swipeDown = [&] {
            QWidget* board = player.page<PuzzlePage>()->view().viewport();
            QTest::mousePress(board, Qt::LeftButton, {}, {100, 40});
            QTest::mouseRelease(board, Qt::LeftButton, {}, {100, 160});
        };
        for (const std::function<void()>& answer : std::vector<std::function<void()>>{
                 [&] { player.press(Qt::Key_Down); }, swipeDown, [&] { player.click("Down"); }}) {
            PuzzlePage& page = pageAsking(player);
            const QSignalSpy answers(&page, &PuzzlePage::answered);
            const QSignalSpy spoken(&page, &Page::spoke);
            answer();
            QVERIFY(answers.size() == 1 && answers[0][0].toBool());
            QVERIFY(page.view().board() == slide(boardOf(openRow), Down).board);
            QVERIFY(spoken.last()[0].toString().startsWith("Correct. Down keeps 1024 in its corner."));
            QTRY_VERIFY((page.view().marks().ringed == std::vector<Cell>{{3, 0}}));
            QVERIFY(page.view().marks().ringTone == BoardMarks::Tone::Good);
        }
    }

    void aWrongAnswerStaysOnTheBoardWithItsHarm()
    {
        Player player;
        PuzzlePage& page = pageAsking(player);
        const QSignalSpy answers(&page, &PuzzlePage::answered);
        player.press(Qt::Key_Left);
        QVERIFY(answers.isEmpty());

        player.press(Qt::Key_Right);
        QTRY_VERIFY((page.view().marks() == BoardMarks{.ringed = {{3, 1}}}) && !page.view().animation().isPlaying());
        QVERIFY(!page.demo().isPlaying() && page.view().board() == slide(boardOf(openRow), Right).board);
        QVERIFY2(page.text().startsWith("Not quite. You played Right"), qPrintable(page.text()));
        player.press(QKeySequence::Undo);
        QVERIFY(page.view().board() == boardOf(openRow) && page.text().startsWith("Find the best move"));

        // Other moves can be tried, but only the first counts.
        player.press(Qt::Key_Up);
        QVERIFY(page.text().startsWith("Not quite. You played Up"));
        player.press(Qt::Key_Down);
        QVERIFY(page.text().startsWith("Correct.") && page.view().board() == slide(boardOf(openRow), Down).board);
        QVERIFY(answers.size() == 1 && !answers[0][0].toBool());
    }

    void aSetEndsAfterFiveAnswers()
    {
        Player player;
        PuzzlePage& page = pageAsking(player);
        const coach::Puzzle puzzle = page.puzzle().value();
        page.showPuzzle(puzzle, PuzzlePage::Origin::Generated); // The first was skipped.
        for (const Qt::Key answer : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Down, Qt::Key_Down}) {
            player.press(answer);
            QVERIFY(player.button("Next"));
            page.showPuzzle(puzzle, PuzzlePage::Origin::Generated);
        }
        player.press(Qt::Key_Down);
        QVERIFY(page.text().endsWith("you solved 4 of 5.") && player.button("Five more"));
    }

    void anOwnMistakeThatIsPutRightIsPraised()
    {
        Player player;
        const PuzzlePage& page =
            pageAsking(player, openRow, Right, Down, {std::nullopt, 0.05F, 0.1F, 0.F}, PuzzlePage::Origin::OwnMistake);
        player.press(Qt::Key_Down);
        QCOMPARE(page.text(), "Correct. Down keeps 1024 in its corner.");
    }

    void aMoveThatRisksTheEndIsShownWithTheTileThatEndsIt()
    {
        Player player;
        PuzzlePage& page = pageAsking(player, "1024 512 256 128/256 128 64 32/4 64 32 16/16 4 4 32", Right, Left,
                                      {0.F, 0.9F, std::nullopt, std::nullopt});
        emit page.view().moveRequested(Right);
        QVERIFY(isStuck(page.view().board()));
    }

    void theExplanationAndEveryButtonFitTheSmallestWindow()
    {
        Player player;
        PuzzlePage& page = pageAsking(player);
        player.window().resize(320, 420);
        player.press(Qt::Key_Up);
        QTRY_COMPARE(page.size(), QSize(320, 420));
        const auto* sentence = page.findChild<QLabel*>("note");
        QTRY_VERIFY(sentence->height() >= sentence->heightForWidth(sentence->width()));
        QVERIFY(page.view().geometry().bottom() < sentence->mapTo(&page, QPoint()).y());
        for (const QAbstractButton* button : page.findChildren<QAbstractButton*>())
            QVERIFY2(button->isHidden() || page.rect().contains(button->geometry()), qPrintable(button->text()));
    }

    void theChosenHabitIsDealtAMissIsKeptAndBackReturns()
    {
        Player player;
        player.give(Command::Statistics);
        player.give(Command::Drill);
        auto* page = player.page<PuzzlePage>();
        page->findChild<QComboBox*>()->setCurrentText("Build a chain");
        QTRY_VERIFY_WITH_TIMEOUT(page->puzzle(), coachPatience);
        const coach::Puzzle first = page->puzzle().value();
        QVERIFY(first.habit() == coach::Habit::BreaksChain);
        player.press(keyOf(first.verdict.played));
        player.press(keyOf(first.verdict.best));
        QVERIFY(page->text().startsWith("Correct.") && page->text().contains(Words::direction(first.verdict.best)));
        const app::PuzzleStore& notes = player.program().library().reviews.puzzles();
        // It is kept as it was generated, and shown turned to the player's corner.
        const auto kept = coach::Bitboard::of(notes.due(app::now() + std::chrono::hours(1)).at(0).board);
        QVERIFY(std::ranges::count(coach::Grid<4, 4>::symmetries(kept), coach::Bitboard::of(first.board)) > 0);

        player.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(page->puzzle(), coachPatience);
        QVERIFY(page->puzzle()->board != first.board && page->puzzle()->habit() == coach::Habit::BreaksChain);
        player.press(Qt::Key_Escape);
        QVERIFY(player.page<StatisticsPage>());
    }

    void aPuzzleCanBePlayedOnAsPractice()
    {
        Player player;
        player.give(Command::Drill);
        auto* page = player.page<PuzzlePage>();
        page->findChild<QComboBox*>()->setCurrentText("Build a chain");
        QTRY_VERIFY_WITH_TIMEOUT(page->puzzle(), coachPatience);
        const Board board = page->view().board();
        player.click("Play on from here");
        QVERIFY(player.page<PlayPage>() && player.game().board() == board);
    }
};

TWENTY48_TEST(PuzzlesTest)
#include "puzzles_test.moc"
