#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/history/history_page.h"
#include "ui/history/statistics_page.h"
#include "ui/learn/lesson_page.h"
#include "ui/learn/puzzle_page.h"
#include "ui/learn/retry_page.h"
#include "ui/review/replay_page.h"

#include <QCheckBox>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// The report on a game, and what leads on from it.
class ReportTest : public QObject {
    Q_OBJECT

    static constexpr const char* openRow = "8 4 2 0/16 8 4 2/64 32 16 4/1024 512 128 0";

    static ReplayPage* reviewed(Player& player)
    {
        player.give(Command::Review);
        auto* page = player.page<ReplayPage>();
        return QTest::qWaitFor([&] { return page->panel().state().report != nullptr; }, coachPatience) ? page : nullptr;
    }

    static void giveTheCornerAway(Player& player)
    {
        startRanked(player.program().session(), boardOf(openRow));
        player.press(Qt::Key_Right);
    }

    static void widen(Player& player)
    {
        player.window().resize(790, 600);
        Player::settle();
    }

private slots:
    void aFaultIsMarkedShownAndTried()
    {
        Player player;
        giveTheCornerAway(player);
        ReplayPage* page = reviewed(player);
        widen(player);
        QVERIFY(player.reads("note").contains("1024 left its corner. Down keeps 1024 in its corner."));
        QVERIFY(page->view().marks().ringed == std::vector<Cell>({{3, 0}}));
        QVERIFY(!player.reads("note").contains('%'));

        player.button("Show both")->click(); // With no events in between, so that its timer cannot run ahead.
        QCOMPARE(page->view().board(), player.game().board());
        for (int phase = 0; phase < 3; ++phase)
            page->demo().advance();
        QCOMPARE(toText(page->view().board()), "8 4 2 0/16 8 4 0/64 32 16 2/1024 512 128 4");
        player.press(Qt::Key_Home);
        QCOMPARE(toText(page->view().board()), openRow);

        player.click("Try it again");
        player.press(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(player.reads("note").contains("1024 left its corner"), coachPatience);
        player.press(QKeySequence::Undo);
        player.press(Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(player.reads("note"), "Best move. You played Down, and nothing was better.",
                                  coachPatience);
        player.click("Back to the review");
        QCOMPARE(player.page<ReplayPage>(), page);
        QVERIFY(player.game().moveCount() == 1 && !player.game().facts().assisted());
    }

    void aCornerThatIsGivenUpCheaplyIsNeitherFlaggedNorCalledFine()
    {
        Player player;
        startRanked(player.program().session(), boardOf("2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0"));
        player.press(Qt::Key_Right);
        QVERIFY(reviewed(player));
        QCOMPARE(player.reads("note"), "Good. 1024 left its corner, but here that costs little.");
    }

    void aReboundUndoWorksInARetryAndInTheHistory()
    {
        Player player;
        const auto bindUndo = [&](Qt::Key key) {
            KeyBindings keys;
            keys.bind(Command::Undo, key);
            player.program().settings().set(&Preferences::keys, keys);
        };
        giveTheCornerAway(player);
        QVERIFY(reviewed(player));
        player.press(QKeySequence(Qt::Key_Home, Qt::Key_R, Qt::Key_Up));
        const BoardView& view = player.page<RetryPage>()->view();
        bindUndo(Qt::Key_U);
        player.press(QKeySequence::Undo);
        QVERIFY(toText(view.board()) != openRow);
        player.press(Qt::Key_U);
        QCOMPARE(toText(view.board()), openRow);
        QCOMPARE(player.button("Undo")->toolTip(), "Undo (U)");

        player.give(Command::History);
        const HistoryModel& listed = player.page<HistoryPage>()->model();
        bindUndo(Qt::Key_Y);
        player.press(QKeySequence("Del, Ctrl+Z, U"));
        QCOMPARE(listed.rowCount(), 0);
        player.press(Qt::Key_Y);
        QCOMPARE(listed.rowCount(), 1);
    }

    void aFinishedGameIsReviewedUnaskedAndFeedsTheStatistics()
    {
        Player player;
        player.playToTheEndAtRandom();
        QTRY_VERIFY_WITH_TIMEOUT(player.program().library().reviews.habitsOf(player.program().session().current().id),
                                 coachPatience);
        QVERIFY(player.page<PlayPage>() && player.program().library().games.list().front().accuracy);

        player.launch();
        player.give(Command::Statistics);
        QCOMPARE(player.reads("goal"), "Keep your largest tile in one corner.");
        player.click("Five puzzles");
        QVERIFY(player.page<PuzzlePage>()->habit() == coach::Habit::NoCorner);
    }

    void aReviewHasFewControlsWhichLeadToMomentsPuzzlesAndALesson()
    {
        Player player;
        player.playToTheEndAtRandom();
        ReplayPage* page = reviewed(player);
        widen(player);
        QVERIFY(player.reads("story").endsWith("mostly without a corner."));
        const QWidgetList parts = page->findChildren<QWidget*>();
        const auto controls = std::ranges::count_if(parts, [](QWidget* part) {
            return part->isVisible() && (qobject_cast<QAbstractButton*>(part) || qobject_cast<QAbstractSlider*>(part) ||
                                         qobject_cast<QComboBox*>(part));
        });
        QVERIFY2(controls <= 10, qPrintable(QString::number(controls)));
        const std::size_t moment = page->panel().state().report->summary.turningPoints.back().move;
        page->seek(0);
        player.click(QString("Move %1").arg(moment + 1));
        QVERIFY(page->position() == moment && page->view().marks().best);

        player.click("Five puzzles");
        QVERIFY(player.page<PuzzlePage>());
        player.click("Back");
        player.click("Lesson");
        QVERIFY(player.page<LessonPage>());
        player.click("Back");
        QCOMPARE(player.page<ReplayPage>(), page);
    }

    void aGameSetsAGoalAndTheNextSaysHowItWent()
    {
        Player player;
        player.playToTheEndAtRandom();
        const QString goal = "Keep your largest tile in one corner.";
        QTRY_VERIFY_WITH_TIMEOUT(player.shows("resultCard").endsWith("Next: " + goal), coachPatience);
        player.program().session().start(Setup::dealt({}, Seed{2}));
        QCOMPARE(player.reads("coachNote"), "Goal: " + goal);
        player.playToTheEndAtRandom();
        QTRY_VERIFY_WITH_TIMEOUT(player.shows("resultCard").contains("Not yet: " + goal + " That stays your goal."),
                                 coachPatience);
    }

    void anImportedGameCountsOnlyOnceItIsClaimed()
    {
        Player player;
        player.program().session().open({randomGame({}, Seed{5}, 1000)}, app::Session::Owner::Anyone);
        const auto isCounted = [&] {
            player.give(Command::Statistics);
            const bool counted = player.reads("progress").startsWith("Judged by 1 recent game");
            player.click("Back");
            return counted;
        };
        ReplayPage* page = reviewed(player);
        QVERIFY(!isCounted());
        page->findChild<QCheckBox*>()->click();
        QVERIFY(isCounted());
        page->findChild<QCheckBox*>()->click();
        QVERIFY(!isCounted());
    }

    void theSmallestWindowShowsTheReportAndThenTheWholeExplanation()
    {
        Player player;
        giveTheCornerAway(player);
        ReplayPage* page = reviewed(player);
        player.window().resize(320, 420);
        Player::settle();
        const auto isInView = [&](const char* name) {
            const auto* label = page->findChild<QLabel*>(name);
            return label->visibleRegion().boundingRect() == label->rect() &&
                   label->height() >= label->heightForWidth(label->width());
        };
        QTRY_VERIFY(isInView("story") && !page->view().isVisible());
        player.click("Board");
        QTRY_VERIFY(isInView("note") && page->view().isVisible());
        QCOMPARE(player.window().size(), QSize(320, 420));
    }

    void aHintSaysWhyAndAWarningMarksItsTile()
    {
        Player player;
        startRanked(player.program().session(), boardOf(openRow));
        player.program().settings().set(&Preferences::warnOfBlunders, true);
        player.give(Command::Hint);
        QTRY_COMPARE_WITH_TIMEOUT(player.reads("coachNote"), "Down leaves the anchor row full.", coachPatience);
        player.press(Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(player.says("message"), "1024 left its corner. Down keeps 1024 in its corner.",
                                  coachPatience);
        QVERIFY(player.playPage().view().marks().ringed == std::vector<Cell>({{3, 1}}));
    }
};

TWENTY48_TEST(ReportTest)
#include "report_test.moc"
