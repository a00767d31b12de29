#include "app/common/locations.h"
#include "engine/coach/puzzle_generator.h"
#include "engine/coach/review.h"
#include "tests/play/table.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/learn/puzzle_page.h"
#include "ui/review/replay_page.h"
#include "ui/words.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// What the window says of the coach's findings.
class CoachingTest : public QObject {
    Q_OBJECT

    /// A blunder that does not give up everything, so that its price is a figure of its own; and that does not end the
    /// game, after which there is no warning.
    static std::optional<std::pair<Board, Direction>> findBlunder(const Rules& rules)
    {
        const coach::Coach judge(app::weightsFolder());
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Game game = randomGame(rules, Seed{seed}, 1000);
            for (std::size_t move = game.moveCount() - 4; move < game.moveCount(); ++move) {
                const Board board = game.positionAt(move).board;
                const coach::GradedMove verdict = coach::judge(judge, rules, board, game.turns()[move]);
                Game replayed(Setup::typed(board, rules, Seed{1}));
                replayed.play(verdict.played);
                const auto puzzle = coach::Puzzle::of(rules, board, verdict);
                if (verdict.grade == coach::Grade::Blunder && verdict.loss() < 0.95F && !replayed.isOver() &&
                    puzzle.isFair() && coach::holdsForPeople(judge, puzzle))
                    return std::pair(board, verdict.played);
            }
        }
        return std::nullopt;
    }

    static QString coachNote(Player& player)
    {
        const auto* note = player.window().findChild<QLabel*>("coachNote");
        return note->isVisible() ? note->text() : QString();
    }

    static ReplayPage* review(Player& player)
    {
        player.give(Command::Review);
        auto* page = player.page<ReplayPage>();
        return QTest::qWaitFor([&] { return !page->panel().state().running; }, coachPatience) ? page : nullptr;
    }

private slots:
    void aMoveHasOnePriceEverywhere_data()
    {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("cols");
        QTest::newRow("exact") << 2 << 3;
        QTest::newRow("estimated") << 4 << 4;
    }

    void aMoveHasOnePriceEverywhere()
    {
        QFETCH(const int, rows);
        QFETCH(const int, cols);
        const auto blunder = findBlunder(Rules::classic({rows, cols}));
        QVERIFY(blunder);
        const std::size_t move = indexOf(blunder->second);
        const Qt::Key key = std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}[move];
        Player player;
        startRanked(player.program().session(), blunder->first);
        player.program().settings().set(&Preferences::warnOfBlunders, true);

        const BoardView& view = player.playPage().view();
        player.give(Command::Hint);
        QTRY_VERIFY_WITH_TIMEOUT(view.marks().best, coachPatience);
        QVERIFY(!coachNote(player).isEmpty() && !coachNote(player).contains('%'));
        player.give(Command::Hint);
        QVERIFY(coachNote(player).contains("would cost") && coachNote(player).contains("exact") == (rows == 2));
        const float loss = view.marks().losses[move].value();
        const Direction hinted = view.marks().best.value();

        player.press(key);
        QCOMPARE(coachNote(player), "");
        QTRY_VERIFY_WITH_TIMEOUT(!player.says("message").isEmpty(), coachPatience);
        const QString warning = player.says("message");
        QVERIFY2(warning.contains(Words::direction(hinted)), qPrintable(warning));

        const coach::GradedMove graded = review(player)->panel().state().verdicts.at(0);
        QVERIFY(graded.loss() == loss && graded.best == hinted);
        QVERIFY(player.reads("note").startsWith("Blunder.") && player.reads("note").endsWith(warning));
        player.give(Command::Drill);
        QTRY_VERIFY_WITH_TIMEOUT(player.page<PuzzlePage>()->puzzle(), coachPatience);
        QCOMPARE(player.page<PuzzlePage>()->puzzle()->verdict.loss(), loss);
    }

    void aComparisonIsRefinedInPlace()
    {
        Player player({"--size", "2x4", "--seed", "1"});
        player.give(Command::Hint);
        QTRY_VERIFY_WITH_TIMEOUT(player.playPage().view().marks().best, coachPatience);
        player.give(Command::Hint);
        QTRY_COMPARE_WITH_TIMEOUT(coachNote(player), "What each move would cost (exact)", coachPatience);
        QCOMPARE(player.game().facts().hints, 1U);
    }

    void aReviewOpensAtItsWeightiestMoment()
    {
        Player player;
        player.playToTheEndAtRandom();
        for (int opening = 0; opening < 2; ++opening) { // The second time it is remembered.
            ReplayPage* page = review(player);
            QCOMPARE(page->position(), page->panel().state().report->summary.turningPoints.at(0).move);
            const BoardMarks& marks = page->view().marks();
            QVERIFY(marks.played == player.game().turns()[page->position()].direction && marks.best &&
                    marks.best != marks.played);
            QVERIFY(page->position() + coach::lastMovesOfAGame < player.game().moveCount());
            player.click("Back");
        }
        player.give(Command::Undo);
        QVERIFY(!review(player)->panel().state().report->summary.lostAt);
    }

    void aRoughReviewSaysSo()
    {
        Player player({"--size", "5", "--seed", "1"});
        player.play(3);
        ReplayPage* page = review(player);
        QVERIFY(page->panel().spokenSummary().contains("only risks that it can demonstrate"));
        QVERIFY(!page->panel().spokenSummary().contains("accuracy"));
    }

    void theHistoryRenewsAnOldReview()
    {
        Player player;
        player.playToTheEndAtRandom();
        QVERIFY(review(player));
        player.window().pages().goHome();
        runSql(player.folder().path(), "UPDATE reviews SET version = 3");
        player.launch();
        QTest::qWait(200);
        QVERIFY(!player.program().library().games.list().front().accuracy);
        player.give(Command::History);
        QTRY_VERIFY_WITH_TIMEOUT(player.page<HistoryPage>()->model().gameAt(0).accuracy, coachPatience);
    }
};

TWENTY48_TEST(CoachingTest)
#include "coaching_test.moc"
