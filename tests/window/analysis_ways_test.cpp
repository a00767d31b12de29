#include "app/common/today.h"
#include "engine/formats/formats.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/analyst.h"
#include "ui/learn/puzzle_page.h"
#include "ui/review/replay_page.h"

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// The ways into the analysis board and about a game on it, and what counts as help.
class AnalysisWaysTest : public QObject {
    Q_OBJECT

    static bool isAssisted(Player& player, GameId id)
    {
        return player.program().library().games.load(id)->game.facts().assisted();
    }

    static ReplayPage* reviewOf(Player& player)
    {
        player.give(Command::Review);
        auto* page = player.page<ReplayPage>();
        return QTest::qWaitFor([&] { return page->panel().state().report != nullptr; }, coachPatience) ? page : nullptr;
    }

private slots:
    void aReviewAndARetryAreThereAfterwardsAsTheyWere()
    {
        Analyst player;
        player.playToTheEndAtRandom();
        ReplayPage* review = reviewOf(player);
        review->seek(9);
        player.analyse();
        QCOMPARE(player.spot(), (Spot{0, 9}));
        player.press(QKeySequence(Qt::Key_Period, Qt::Key_Escape));
        QCOMPARE(player.page<ReplayPage>(), review);
        QCOMPARE(review->position(), 9U);

        player.press(Qt::Key_R);
        player.press(QKeySequence(Qt::Key_Left, Qt::Key_Up, Qt::Key_Right));
        const Page* retry = &player.window().pages().current();
        QVERIFY(retry != review);
        const Board reached = retry->findChild<BoardView*>()->board();
        player.analyse();
        QVERIFY(player.analysis().board() == reached);
        QVERIFY(player.spot().moves > 9);
        player.click("Back");
        QCOMPARE(player.page<Page>(), retry);
        QVERIFY(!player.game().facts().assisted());
    }

    void aPuzzleAndTheHistoryOpenTheirOwnPosition()
    {
        Analyst player;
        player.playToTheEndAtRandom();
        const Board last = player.game().board();
        player.give(Command::NewGame);
        player.give(Command::History);
        player.analyse();
        QVERIFY(player.analysis().board() == last);

        player.give(Command::Drill);
        auto* puzzles = player.page<PuzzlePage>();
        QTRY_VERIFY_WITH_TIMEOUT(puzzles->puzzle(), coachPatience);
        player.analyse();
        QVERIFY(player.analysis().board() == puzzles->puzzle()->board);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page<PuzzlePage>(), puzzles);
        QVERIFY(!player.game().facts().assisted());
    }

    void aLiveGamesValuesAreHiddenUntilAskedFor_data()
    {
        QTest::addColumn<int>("moves");
        QTest::newRow("not begun") << 0;
        QTest::newRow("begun") << 12;
    }

    void aLiveGamesValuesAreHiddenUntilAskedFor()
    {
        QFETCH(const int, moves);
        Analyst player;
        player.play(moves);
        player.give(Command::SetUpPosition);
        QVERIFY(!player.game().facts().assisted());
        player.click("Analyse");
        QVERIFY(player.figures().note.contains("counts as assisted") && !player.figures().best);
        player.press(QKeySequence(Qt::Key_Left, Qt::Key_Comma, Qt::Key_Escape));
        player.analyse();
        QVERIFY(!player.game().facts().assisted());
        player.press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(player.figures().best, coachPatience);
        player.press(QKeySequence(Qt::Key_V, Qt::Key_V, Qt::Key_V));
        QVERIFY(!player.figures().best);
        QCOMPARE(player.game().facts().hints, 1U);
    }

    void aLiveBoardThatIsPastedIsNoHelpInItsGame()
    {
        Analyst player;
        player.play(12);
        const GameId id = player.program().session().current().id;
        const Board live = player.game().board();
        player.paste("64 0 0 0/0 0 0 0/0 0 0 0/0 0 0 64");
        player.analyse();
        player.paste(toText(live));
        QVERIFY(player.figures().best && player.analysis().board() == live);
        QVERIFY(!isAssisted(player, id));
    }

    void aStrictGameIsNeitherAnalysedNorLentToTheEditor()
    {
        Analyst player;
        Setup strict = Setup::dealt({}, Seed{2});
        strict.strict = true;
        player.program().session().start(strict);
        player.play(12);
        player.analyse();
        QVERIFY(player.page<PlayPage>());
        QVERIFY(player.says("message").contains("allows no help"));

        player.give(Command::History);
        player.analyse();
        QVERIFY(!player.page<AnalysisPage>());
        QVERIFY(player.says("message").contains("allows no help"));

        player.give(Command::SetUpPosition);
        QVERIFY(player.analysis().view().board().topTile().isEmpty());
        QVERIFY(player.analysis().board() != player.game().board());
        QVERIFY(!player.game().facts().assisted());
    }

    void aPastedGameOpensWithItsMoves()
    {
        Analyst player;
        Game game(Setup::dealt({.size = {}, .foursPercent = 50}, Seed{5}));
        for (const Direction move : allDirections)
            game.play(move);
        player.analyse();
        player.paste(formats::writeRecord({game}));
        player.click("Show it");
        QVERIFY(!player.page<AnalysisPage>());
        QCOMPARE(player.game().moveCount(), game.moveCount());
        QVERIFY(player.game().rules() == game.rules());
    }

    void tryingAnOldGameAgainLeavesTodaysDailyUnaided()
    {
        Analyst player;
        Setup alike = Setup::dealt({}, Seed{9});
        alike.start = Setup::daily(app::today()).start;
        player.program().session().start(alike);
        player.play(10'000);
        reviewOf(player)->seek(0);
        player.press(QKeySequence(Qt::Key_R, Qt::Key_Left, Qt::Key_Right));
        player.analyse();
        QVERIFY(player.figures().best);
        player.give(Command::Daily);
        QVERIFY(player.game().setup().day && !player.game().facts().assisted());
    }

    void keysGoToMistakesAndMilestonesInBothPages()
    {
        Analyst player;
        player.playToTheEndAtRandom();
        const std::vector<Milestone> milestones = milestonesOf(player.game());
        player.analyse();
        QTRY_VERIFY_WITH_TIMEOUT(player.analysis().panel().chart().hasMilestones(), coachPatience);
        player.press(QKeySequence("Shift+T"));
        QCOMPARE(player.spot().moves, milestones.back().moves);
        QCOMPARE(player.analysis().board().topTile(), player.game().board().topTile());
        player.press(QKeySequence(Qt::Key_Home, Qt::Key_N)); // It has to be reviewed first.
        QTRY_VERIFY_WITH_TIMEOUT(player.spot().moves > 0, coachPatience);
        const std::size_t first = player.spot().moves;

        player.press(Qt::Key_Escape);
        ReplayPage* review = reviewOf(player);
        std::vector<std::size_t> mistakes;
        for (std::size_t move = 0; move < player.game().moveCount(); ++move) {
            if (coach::isFlagged(review->panel().state().verdicts[move].grade))
                mistakes.push_back(move);
        }
        QVERIFY(mistakes.size() > 2);
        QCOMPARE(first, mistakes.front());
        player.press(QKeySequence(Qt::Key_Home, Qt::Key_N, Qt::Key_N));
        QCOMPARE(review->position(), mistakes[1]);
        player.press(QKeySequence("Shift+N, Shift+N"));
        QCOMPARE(review->position(), mistakes.back());
        player.press(QKeySequence(Qt::Key_Home, Qt::Key_T, Qt::Key_T));
        QCOMPARE(review->position(), milestones[1].moves);

        const ChartWindow& inView = review->findChild<LineChart*>()->inView();
        player.press(Qt::Key_Plus);
        QVERIFY(inView.isZoomed() && !inView.shows(player.game().moveCount()));
        player.press(Qt::Key_End);
        QVERIFY(inView.shows(player.game().moveCount()));
        player.press(Qt::Key_Minus);
        QVERIFY(!inView.isZoomed());
    }
};

TWENTY48_TEST(AnalysisWaysTest)
#include "analysis_ways_test.moc"
