#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/analyst.h"

#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// Values, lines and new tiles on the analysis board.
class AnalysisTest : public QObject {
    Q_OBJECT

    static constexpr const char* openBoard = "0 0 0 0/0 8 0 0/0 0 16 0/0 0 0 0";

    static void analyseOwn(Analyst& player, std::string_view board)
    {
        startRanked(player.program().session(), boardOf(board));
        player.analyse();
        player.showValues();
    }

private slots:
    void theFourMovesAreValuedInANamedUnitAndDeepen()
    {
        Analyst player;
        analyseOwn(player, blunderBoard);
        QCOMPARE(player.figures().unit, "Cost, in % of points to come");
        QCOMPARE(player.figures().certainty, Certainty::Estimated);
        QTRY_VERIFY_WITH_TIMEOUT(!player.figures().deepening, coachPatience);
        QCOMPARE(player.analysis().view().marks().best, Direction::Up);
        const std::vector<BarList::Bar>& bars =
            static_cast<BarList*>(player.analysis().findChild<QLabel*>("bars"))->bars();
        QCOMPARE(bars[indexOf(Direction::Left)].figure, "blocked");
        QVERIFY(bars[indexOf(blunderMove)].figure.startsWith("−100%"));

        auto* barList = player.analysis().findChild<QLabel*>("bars");
        QTest::mousePress(barList, Qt::LeftButton, {}, {40, barList->height() * 3 / 8}); // Right.
        QCOMPARE(player.figures().note, "No move is left.");
        player.paste("2 2/0 0");
        QCOMPARE(player.figures().certainty, Certainty::Exact);
        QCOMPARE(player.figures().unit, "Points that the coach would go on to score");
        QCOMPARE(player.analysis().findChild<QLabel*>("certainty")->text(), "exact");
        player.paste("2 2 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 4");
        QCOMPARE(player.figures().certainty, Certainty::Rough);
        QCOMPARE(std::ranges::count(player.figures().moves, "unknown", &MoveFigures::Move::text), 3);
        QCOMPARE(player.figures().unit, "Cost, in % of points to come");
    }

    void linesAreBranchedSteppedDeletedAndKept()
    {
        // No new tile can block the second move.
        const char* const start = "0 8 0 0/0 0 0 0/0 0 0 0/0 0 16 0";
        Analyst player;
        startRanked(player.program().session(), boardOf(start));
        player.press(QKeySequence(Qt::Key_Left, Qt::Key_Down));
        const Game game = player.game();
        player.analyse();
        player.showValues();
        player.press(QKeySequence(Qt::Key_Home, Qt::Key_Left));
        QCOMPARE(player.spot(), (Spot{0, 1}));
        QVERIFY(player.analysis().board() == game.positionAt(1).board);

        player.press(QKeySequence(Qt::Key_Comma, Qt::Key_Right, Qt::Key_Up));
        QCOMPARE(player.spot(), (Spot{1, 2}));
        const QString end = player.shown();
        player.press(QKeySequence("Ctrl+Z"));
        player.press(Qt::Key_Left);
        QCOMPARE(player.spot(), (Spot{2, 2}));
        player.press(QKeySequence(Qt::Key_PageUp, Qt::Key_Period));
        QCOMPARE(player.shown(), end);
        const LineList& list = player.analysis().panel().lines();
        QCOMPARE(list.count(), 3);
        QTRY_VERIFY_WITH_TIMEOUT(list.item(1)->text().contains('%'), coachPatience);
        QVERIFY(list.item(1)->text().startsWith("Right at move 1"));

        player.press(Qt::Key_Delete);
        QCOMPARE(list.count(), 1);
        QCOMPARE(player.shown(), start);
        player.click("Undo");
        QCOMPARE(player.shown(), end);

        player.launch();
        QVERIFY(std::ranges::equal(player.game().turns(), game.turns()));
        player.analyse();
        QCOMPARE(player.lines().lineCount(), 3U);
        const LineList& kept = player.analysis().panel().lines();
        QTest::mouseClick(kept.viewport(), Qt::LeftButton, {}, kept.visualItemRect(kept.item(1)).center());
        player.press(Qt::Key_End);
        QCOMPARE(player.shown(), end);
    }

    void aLinesGainComesToAgreeWithTheBars()
    {
        // A hint prices Down at twice what the deepest search does.
        Analyst player;
        startRanked(player.program().session(), boardOf("4 4 8 0/4 16 32 2/2 4 256 32/4 4 4 0"));
        player.press(Qt::Key_Up);
        player.analyse();
        player.showValues();
        player.press(Qt::Key_Home);
        QTRY_VERIFY_WITH_TIMEOUT(!player.figures().deepening, coachPatience);
        QCOMPARE(player.figures().best, Direction::Up);
        const QString cost = player.figures().moves[indexOf(Direction::Down)].text.section(' ', 0, 0);
        QVERIFY(cost.endsWith('%'));
        player.press(Qt::Key_Down);
        const LineList& list = player.analysis().panel().lines();
        QTRY_VERIFY_WITH_TIMEOUT(list.item(1)->text().contains(cost), coachPatience);
    }

    void randomTilesAreNotTheGamesOwn()
    {
        Analyst player;
        analyseOwn(player, openBoard);
        QSet<QString> outcomes;
        for (int attempt = 0; attempt < 12; ++attempt) {
            player.press(Qt::Key_Left);
            outcomes << player.shown();
            player.press(Qt::Key_Delete);
        }
        QVERIFY(outcomes.size() > 1);
    }

    void theBestAndTheWorstTileAreChosen()
    {
        Analyst player;
        analyseOwn(player, "0 4/8 16");
        // A 4 can merge; a 2 ends the game.
        for (const auto& [choice, outcome] : {std::pair{"The worst", "4 2/8 16"}, {"The best", "4 4/8 16"}}) {
            player.choose(choice);
            player.press(QKeySequence(Qt::Key_Home, Qt::Key_Left));
            QTRY_COMPARE_WITH_TIMEOUT(player.shown(), outcome, coachPatience);
        }
        QCOMPARE(player.lines().lineCount(), 3U);

        player.paste(openBoard);
        for (const Direction direction : {Direction::Left, Direction::Down, Direction::Right})
            player.analysis().play(direction); // Sooner than any tile can be chosen.
        QTRY_COMPARE_WITH_TIMEOUT(player.spot().moves, 3U, coachPatience);
    }

    void aTileIsPlacedByClickOrKey()
    {
        Analyst player;
        analyseOwn(player, openBoard);
        player.choose("By hand");
        player.press(Qt::Key_Left);
        player.clickCell({1, 0});
        QCOMPARE(player.shown(), "0 0 0 0/8 0 0 0/16 0 0 0/0 0 0 0");
        player.clickCell({3, 3});
        player.press(Qt::Key_Up);
        player.clickCell({2, 2}, Qt::RightButton);
        QCOMPARE(player.shown(), "8 0 0 2/16 0 0 0/0 0 4 0/0 0 0 0");

        player.press(QKeySequence(Qt::Key_Down, Qt::Key_Escape));
        QCOMPARE(player.shown(), "8 0 0 2/16 0 0 0/0 0 4 0/0 0 0 0");
        player.press(QKeySequence(Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_4));
        QCOMPARE(player.shown(), "0 0 0 0/0 4 0 0/8 0 0 0/16 0 4 2");
        QCOMPARE(player.spot(), (Spot{1, 3}));
    }

    void theCoachPlaysUntilThePlayerTakesOver()
    {
        Analyst player;
        player.program().settings().set(&Preferences::autoplaySpeed, Preferences::fastestAutoplay);
        analyseOwn(player, blunderBoard);
        player.choose("Quick");
        player.click("Coach plays");
        QTRY_VERIFY_WITH_TIMEOUT(player.spot().moves >= 3, coachPatience);
        QCOMPARE(player.lines().turnsOf(1).front().direction, Direction::Up);
        player.press(Qt::Key_Home);
        QVERIFY(!player.analysis().panel().coachPlays());
        QCOMPARE(player.game().moveCount(), 0U);
        QVERIFY(player.figures().best);
        player.analysis().panel().setCoachPlays(true);
        QVERIFY(!player.analysis().view().marks().best);
        player.analysis().panel().setCoachPlays(false);
        QVERIFY(player.analysis().view().marks().best);

        player.paste("2 0/0 2");
        player.press(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(!player.analysis().panel().coachPlays(), coachPatience);
        QVERIFY(isStuck(player.analysis().board()));
    }

    void theEditorIsLeftWithOrWithoutItsChanges()
    {
        Analyst player;
        analyseOwn(player, openBoard);
        player.press(Qt::Key_Left);
        const QString before = player.shown();
        player.click("Edit board");
        player.press(QKeySequence(Qt::Key_Plus, Qt::Key_Escape));
        QCOMPARE(player.shown(), before);
        QCOMPARE(player.spot(), (Spot{1, 1}));

        player.press(QKeySequence("Home, Ctrl+E"));
        player.clickCell({3, 3});
        player.press(Qt::Key_Return);
        QCOMPARE(player.lines().lineCount(), 1U);
        QVERIFY(player.figures().best);
        player.click("Play on from here");
        QCOMPARE(toText(player.game().board()), "0 0 0 0/0 8 0 0/0 0 16 0/0 0 0 2");
    }

    void aTestShowsNoAnswerAndAllowsNoWayBack()
    {
        Analyst player;
        analyseOwn(player, openBoard);
        AnalysisPage& page = player.analysis();
        page.explorer().setMoveRule(
            [](const Board&, Direction way) { return way == Direction::Up ? "No." : QString(); });
        page.setTesting(true);
        const QSignalSpy spoken(&page, &Page::spoke);
        player.press(Qt::Key_Up);
        QCOMPARE(player.says("message"), "No.");
        player.press(QKeySequence(Qt::Key_Left, Qt::Key_Comma, Qt::Key_Space));
        QVERIFY(player.figures().best);
        QCOMPARE(player.spot(), (Spot{1, 1}));
        QVERIFY(!page.view().marks().best && !page.panel().figures().isVisible());
        QCOMPARE(spoken.size(), 1);
        page.setTesting(false);
        QVERIFY(page.view().marks().best);
    }
};

TWENTY48_TEST(AnalysisTest)
#include "analysis_test.moc"
