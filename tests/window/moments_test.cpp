#include "engine/move.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/review/replay_page.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMenu>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class MomentsTest : public QObject {
    Q_OBJECT

    static QString card(Player& player) { return player.shows("resultCard"); }

    static void finish(Player& player, std::string_view board)
    {
        startRanked(player.program().session(), boardOf(board), Seed{boardOf(board).topTile().value()});
        player.play(1000);
        QTRY_COMPARE(player.playPage().reveal(), 1.0);
    }

    /// Each ends at once, whichever tile comes.
    static constexpr std::string_view worth16 = "8 8/64 32";
    static constexpr std::string_view worth32 = "16 16/64 128";
    static constexpr std::string_view worth64 = "32 32/128 256";

private slots:
    void theCardTellsOfAWinAndABestOrAPlace()
    {
        Player player;
        finish(player, worth16);
        QVERIFY2(card(player).startsWith("Game over. Your first 16. Score 16. 1 move."), qPrintable(card(player)));
        finish(player, worth64);
        QVERIFY2(card(player).startsWith("Game over. You won. Score 64. New best"), qPrintable(card(player)));
        QCOMPARE(player.window().findChild<ResultCard*>()->result().toBeat, Score(16));
        finish(player, worth32);
        QVERIFY2(card(player).startsWith("Game over. You won. Score 32. No. 2 of 3 games"), qPrintable(card(player)));
        player.launch();
        QVERIFY2(card(player).startsWith("Game over. You won. Score 32. No. 2 of 3 games"), qPrintable(card(player)));
    }

    void aTieIsNoBest()
    {
        Player player;
        finish(player, worth16);
        finish(player, "8 8/128 32");
        QVERIFY2(card(player).contains("Score 16. No. 1 of 2 games"), qPrintable(card(player)));
    }

    void pastingADailyThatIsOnTheBoardGetsAnAnswer()
    {
        Player player;
        player.give(Command::Daily);
        player.play(2);
        player.give(Command::CopyResult);
        player.give(Command::Paste);
        QCOMPARE(player.says("message"), "This is your own game of that day.");
        QCOMPARE(player.game().moveCount(), 2U);
    }

    void aMessageMakesWayForTheCard()
    {
        Player player;
        startRanked(player.program().session(), boardOf(worth16));
        player.window().messages().showError("Hello");
        const QWidget* message = player.window().findChild<QWidget*>("message");
        player.play(1);
        QTRY_COMPARE(player.playPage().reveal(), 1.0);
        const QWidget* result = player.window().findChild<QWidget*>("resultCard");
        QTRY_VERIFY(!message->geometry().intersects(result->geometry().translated(player.playPage().pos())));
        QVERIFY(message->isVisible());
    }

    void theCardGainsTheReportAndLeadsToIt()
    {
        Player player({"--size", "2x4", "--seed", "1"});
        player.play(1000);
        QTRY_VERIFY_WITH_TIMEOUT(card(player).contains("Next: "), coachPatience);
        const QString told = card(player);
        player.click("See why");
        QVERIFY(player.page<ReplayPage>());
        player.press(Qt::Key_Escape);
        QCOMPARE(card(player), told);
        player.launch();
        QTRY_COMPARE_WITH_TIMEOUT(card(player), told, coachPatience);
    }

    void onlyEnterAnswersTheCard()
    {
        Player player;
        finish(player, worth16);
        for (const Qt::Key stray : {Qt::Key_Left, Qt::Key_Down, Qt::Key_W, Qt::Key_L, Qt::Key_Space, Qt::Key_Escape,
                                    Qt::Key_Delete, Qt::Key_N, Qt::Key_R}) {
            player.press(stray);
            QVERIFY(player.game().isOver() && !card(player).isEmpty());
            QVERIFY(!player.playPage().view().animation().isPlaying());
        }
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, "\r", true);
        QCoreApplication::sendEvent(&player.playPage().view(), &held);
        QVERIFY(player.game().isOver());

        player.press(Qt::Key_Return);
        QCOMPARE(player.game().moveCount(), 0U);
        QCOMPARE(card(player), "");
        player.play(1);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().moveCount(), 1U);
    }

    void tabReachesTheCardFirstAndTheFocusComesBack()
    {
        Player player;
        finish(player, worth16);
        player.press(Qt::Key_Tab);
        QVERIFY(player.button("Undo")->hasFocus());
        player.press(QKeySequence(Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Space));
        auto* menu = player.window().findChild<QMenu*>();
        QVERIFY(menu);
        QVERIFY(menu->actions().contains(player.window().commands()[Command::CopyResult]));
        menu->close();
        player.give(Command::NewGame);
        QVERIFY(player.playPage().view().hasFocus());
    }

    void undoStaysWhereItWasAndGivesTheBoardItsRoomBack()
    {
        Player player;
        const int side = player.playPage().view().width();
        const QPoint undo = player.button("Undo")->mapTo(&player.window(), player.button("Undo")->rect().center());
        finish(player, worth16);
        QCOMPARE(player.window().childAt(undo), player.button("Undo"));
        QVERIFY(player.playPage().view().width() < side);
        player.click("Undo");
        QCOMPARE(card(player), "");
        QVERIFY(player.playPage().view().width() > side - 4 && player.button("New game"));
        player.press(QKeySequence("Ctrl+Y"));
        QTRY_VERIFY(card(player).startsWith("Game over."));
    }

    void aFirstWinSaysSoOffersShareAndCoversNoTile()
    {
        Player player;
        for (const QString headline : {"You won. Your first 2048.", "You won. Score"}) {
            startRanked(player.program().session(), boardOf("0 1024 0 1024/0 0 0 0/0 0 0 0/0 0 0 0"), randomSeed());
            player.program().session().play(Direction::Left);
            QCOMPARE(card(player), "");
            QTRY_COMPARE(player.playPage().reveal(), 1.0);
            QVERIFY2(card(player).startsWith(headline) && player.button("Share"), qPrintable(card(player)));
            const BoardView& view = player.playPage().view();
            const QRect win = player.window().findChild<QWidget*>("resultCard")->geometry().translated(-view.pos());
            QVERIFY(!view.boardLayout().rect.intersects(win));
            player.click("Keep going");
            QCOMPARE(card(player), "");
        }
    }

    void aBestAndAFirstTileEachGetABadge()
    {
        Player player({"--seed", "2"});
        player.play(10);
        startRanked(player.program().session(), boardOf("512 512 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        player.program().settings().set(&Preferences::animation, AnimationSpeed::Off);
        player.press(Qt::Key_Left);
        QTRY_COMPARE(player.shows("tileBadge"), "Your first 1024");
        QCOMPARE(player.shows("bestBadge"), "New best");
        player.give(Command::NewGame);
        QCOMPARE(player.shows("tileBadge") + player.shows("bestBadge"), "");
    }

    void splitsAreLiveUntilTheClockPauses()
    {
        const auto buildTile = [](Player& player, std::uint64_t value) {
            while (player.game().board().topTile().value() < value)
                player.play(1);
        };
        const auto reads = [](Player& player, const QString& pattern) {
            const QString text = player.shows("splits");
            QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch(),
                     qPrintable(text));
        };
        const QString time = R"([\d:]+\.\d\d)";
        Player player;
        buildTile(player, 32);
        QCOMPARE(player.shows("splits"), "");
        player.program().settings().set(&Preferences::showClock, true);
        reads(player, QString("8: %1; 16: %1; 32: %1; 64: –").arg(time));

        player.program().session().start(Setup::dealt({}, Seed{2}));
        buildTile(player, 8);
        reads(player, QString("8: %1 [+−]%1; 16: best %1").arg(time));
        player.give(Command::HowToPlay);
        player.press(Qt::Key_Escape);
        buildTile(player, 16);
        reads(player, QString("8: %1 [+−]%1; 16: %1 paused; 32: Clock paused").arg(time));
        player.give(Command::Undo);
        reads(player, ".*; 32: Assisted");
    }
};

TWENTY48_TEST(MomentsTest)
#include "moments_test.moc"
