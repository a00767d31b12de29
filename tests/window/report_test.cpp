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

    static constexpr const char* openRow = "2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0";

    static ReplayPage* reviewed(Player& player)
    {
        player.give(Command::Review);
        auto* page = player.page<ReplayPage>();
        return QTest::qWaitFor([&] { return page->panel().state().isComplete(); }, coachPatience) ? page : nullptr;
    }

    static QString textOf(Player& player, const char* label)
    {
        return player.window().pages().current().findChild<QLabel*>(label)->text();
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
        QVERIFY(textOf(player, "note").contains("takes 1024 out of its corner. Down keeps it there."));
        QVERIFY(page->view().marks().ringed == std::vector<Cell>({{3, 0}}));
        QVERIFY(textOf(player, "readout").startsWith("2048: "));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(player, "note").contains("follows the lessons built 2048"), coachPatience);

        player.click("Show both");
        QCOMPARE(page->view().board(), player.game().board());
        for (int phase = 0; phase < 3; ++phase)
            page->demo().advance();
        QCOMPARE(toText(page->view().board()), "2 0 0 0/4 2 0 0/16 8 4 0/1024 512 128 2");
        player.press(Qt::Key_Home);
        QCOMPARE(toText(page->view().board()), openRow);

        player.click("Try it again");
        player.press(Qt::Key_Up);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(player, "note").contains("lifts 512 and 128 off the wall"), coachPatience);
        player.press(QKeySequence::Undo);
        player.press(Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(player, "note").contains("Best move"), coachPatience);
        player.click("Back to the review");
        QCOMPARE(player.page<ReplayPage>(), page);
        QVERIFY(player.game().moveCount() == 1 && !player.game().facts().assisted());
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
        QTRY_VERIFY_WITH_TIMEOUT(
            player.program().library().reviews.habits().of(player.program().session().current().id), coachPatience);
        QVERIFY(player.page<PlayPage>() && player.program().library().games.list().front().accuracy);

        player.launch();
        player.give(Command::Statistics);
        QVERIFY2(textOf(player, "progress").contains("Practise next: Playing without a corner"),
                 qPrintable(textOf(player, "progress")));
        player.click("Practise");
        QVERIFY(player.page<PuzzlePage>()->habit() == coach::Habit::NoCorner);
    }

    void aHabitLeadsToItsExamplesItsPuzzlesAndItsLesson()
    {
        Player player;
        player.playToTheEndAtRandom();
        ReplayPage* page = reviewed(player);
        widen(player);
        QVERIFY(textOf(player, "story").contains("had no home"));
        const coach::HabitCost habit = *std::ranges::find_if(
            page->panel().state().report->habits, [](const coach::HabitCost& cost) { return !cost.moves.empty(); });
        page->seek(0);
        player.click("Show an example");
        QCOMPARE(page->position(), habit.moves.front());
        QVERIFY(page->view().marks().best && !textOf(player, "note").contains("only a little better"));

        player.click("Practise");
        QVERIFY(player.page<PuzzlePage>());
        player.click("Back");
        player.click("Lesson");
        QVERIFY(player.page<LessonPage>());
        player.click("Back");
        QCOMPARE(player.page<ReplayPage>(), page);
    }

    void anImportedGameCountsOnlyOnceItIsClaimed()
    {
        Player player;
        player.program().session().open({randomGame({}, Seed{5}, 60)}, app::Session::Owner::Anyone);
        const auto isCounted = [&] {
            player.give(Command::Statistics);
            const bool counted = textOf(player, "progress").startsWith("Judged by 1 recent game");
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
        QTRY_COMPARE_WITH_TIMEOUT(textOf(player, "coachNote"), "Keeps 1024 in its corner", coachPatience);
        player.press(Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(player.says("message"), "You played Right, which takes 1024 out of its corner.",
                                  coachPatience);
        QVERIFY(player.playPage().view().marks().ringed == std::vector<Cell>({{3, 1}}));
    }
};

TWENTY48_TEST(ReportTest)
#include "report_test.moc"
