#include "app/common/today.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/ui/scene_check.h"
#include "tests/window/player.h"
#include "ui/play/rules_page.h"
#include "ui/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class PlayingTest : public QObject {
    Q_OBJECT

    static QString figureIn(Player& player, const char* box)
    {
        return player.window().findChild<QWidget*>(box)->accessibleName();
    }

    static void chooseCard(Player& player, const QString& title)
    {
        player.click("New game");
        player.click(title);
    }

    static bool prompts(Player& player) { return player.reads("coachNote").contains("arrow keys"); }

private slots:
    void everythingComesBackAtLaunch()
    {
        Player player;
        player.play(25);
        player.window().resize(400, 555);
        player.program().settings().set(&Preferences::theme, ThemeId::Dark);
        const Game left = player.game();

        player.launch();
        QCOMPARE(sceneText(player.playPage().view()), toText(left.board()));
        QCOMPARE(figureIn(player, "score"), QString("Score %1").arg(left.score().points()));
        QCOMPARE(figureIn(player, "best"), QString("Best %1").arg(left.score().points()));
        QCOMPARE(player.window().size(), QSize(400, 555));
        QCOMPARE(player.window().palette().window().color(), Theme::of(ThemeId::Dark).page);
    }

    void theFirstRunPromptIsNotForAFinishedGame()
    {
        Player player({"--board", "2 4/8 16"});
        QVERIFY(player.game().isOver());
        QVERIFY(player.window().findChild<QLabel*>("coachNote")->visibleRegion().isEmpty());
    }

    void theFirstRunPromptLeavesAtTheFirstMove()
    {
        Player player;
        QVERIFY(prompts(player));
        player.play(1);
        QTRY_VERIFY(!prompts(player));
        player.launch();
        QVERIFY(!prompts(player));
    }

    void aWinShowsOnceAndAnyMoveGoesOn()
    {
        Player player({"--board", "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"});
        player.press(Qt::Key_Left);
        QTRY_VERIFY(player.shows("resultCard").startsWith("You won"));
        player.play(1);
        QCOMPARE(player.game().moveCount(), 2U);
        QTRY_COMPARE(player.shows("resultCard"), "");
        player.launch();
        player.play(1);
        QCOMPARE(player.shows("resultCard"), "");
    }

    void undoTakesGameOverBack()
    {
        Player player({"--size", "2", "--seed", "1"});
        player.play(1000);
        QTRY_VERIFY(player.shows("resultCard").startsWith("Game over"));
        player.press(QKeySequence("Ctrl+Z"));
        QCOMPARE(player.shows("resultCard"), "");
        player.press(QKeySequence("Ctrl+Y"));
        player.press(QKeySequence("Ctrl+Z"));
        player.press(QKeySequence("Ctrl+Shift+Z"));
        QTRY_VERIFY(player.shows("resultCard").startsWith("Game over"));
    }

    void aResultHidesNoTileEvenAtLaunch()
    {
        Player player({"--board", "2 4 8 16/32 64 128 256/2 4 8 16/32 64 128 256"});
        const BoardView& view = player.playPage().view();
        const QWidget* card = player.window().findChild<QWidget*>("resultCard");
        QVERIFY(card->isVisible() && player.playPage().rect().contains(card->geometry()));
        QVERIFY(!view.boardLayout().rect.intersects(card->geometry().translated(-view.pos())));
    }

    void aNewGameIsOneClickFromTheOldOne()
    {
        Player player;
        player.play(6);
        chooseCard(player, "Classic");
        QCOMPARE(player.game().moveCount(), 0U);
        player.click("Back to it");
        player.play(1);
        QCOMPARE(player.game().moveCount(), 7U);
    }

    void theCardsOfferSizesTheDailyAndCustomRules()
    {
        Player player;
        chooseCard(player, "5 × 5");
        QVERIFY(player.game().rules() == Rules::classic({5, 5}));
        chooseCard(player, Words::daily(app::today()));
        QVERIFY(player.game().setup().day == app::today());

        chooseCard(player, "Custom");
        const QList<QComboBox*> choosers = player.page<RulesPage>()->findChildren<QComboBox*>();
        choosers[0]->setCurrentText("2");
        choosers[1]->setCurrentText("3");
        player.page<RulesPage>()->findChild<QCheckBox*>()->click();
        player.click("Play");
        player.play(2);
        QVERIFY(player.game().rules() == Rules::classic({2, 3}) && player.game().moveCount() == 2);
        QVERIFY(!player.button("Undo")->isEnabled() && !player.button("Hint")->isEnabled());
    }

    void playHasFourButtonsAndOneShortMenuFromWhichQuitWorks()
    {
        Player player;
        QStringList labels;
        for (const QAbstractButton* button : player.window().findChildren<QAbstractButton*>()) {
            if (button->isVisible())
                labels << button->text();
        }
        QCOMPARE(labels.join(','), "Undo,Hint,New game,Menu");
        player.click("Menu");
        auto* menu = player.window().findChild<QMenu*>();
        QVERIFY(std::ranges::count(menu->actions(), false, &QAction::isSeparator) <= 9);
        QTest::keySequence(menu, QKeySequence("Ctrl+Q"));
        QTRY_VERIFY(!player.window().isVisible());
    }

    void theFirstHelpIsAskedForOnceAndNeverAgain()
    {
        Player player({"--seed", "1"}, Player::Past::Newcomer);
        player.play(3);
        player.give(Command::Undo);
        QCOMPARE(player.says("message"), "With help, this game counts as assisted.");
        player.give(Command::Undo); // As when the key is held.
        QVERIFY(!player.game().facts().assisted());
        player.window().findChild<QWidget*>("message")->findChild<QAbstractButton*>()->click();
        QCOMPARE(player.game().moveCount(), 2U);

        player.launch({"--seed", "2"});
        player.play(3);
        player.give(Command::Undo);
        QCOMPARE(player.game().moveCount(), 2U);
    }

    void theHeaderShowsTheOneBestThatThisGameCanBeat()
    {
        Player player;
        player.play(10);
        player.give(Command::Undo);
        player.play(30);
        QTRY_COMPARE(figureIn(player, "best"), QString("Best %1").arg(player.game().score().points()));
        player.give(Command::NewGame);
        QTRY_COMPARE(figureIn(player, "best"),
                     QString("Best %1").arg(player.program().session().bests().unaided.points()));
        player.launch({"--board", "1024 1024/0 0"});
        QCOMPARE(player.shows("best"), "");
    }

    void pauseAndPlayShareOnePlace()
    {
        Player player;
        player.give(Command::Autoplay);
        const QAbstractButton* pause = player.button("Pause");
        const QRect place = pause->geometry();
        player.click("Pause");
        QVERIFY(player.button("Play") == pause && pause->geometry() == place);
    }

    void theFocusReturnsToTheBoardFromAButtonThatIsDisabled()
    {
        Player player;
        player.play(1);
        player.press(QKeySequence(Qt::Key_Tab, Qt::Key_Space));
        QCOMPARE(player.game().moveCount(), 0U);
        QVERIFY(player.playPage().view().hasFocus());
    }

    void aHintShowsAnArrowUntilTheNextMove()
    {
        Player player;
        const BoardView& view = player.playPage().view();
        player.click("Hint");
        QTRY_VERIFY_WITH_TIMEOUT(view.marks().best, coachPatience);
        player.click("Hint");
        QCOMPARE(view.marks().losses[indexOf(*view.marks().best)], 0);
        player.play(1);
        QVERIFY(view.marks() == BoardMarks());
    }

    void aClickOnTheHintsArrowPlaysItsMove()
    {
        Player player({"--board", "2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0"});
        const BoardView& view = player.playPage().view();
        player.click("Hint");
        QTRY_VERIFY_WITH_TIMEOUT(view.marks().best, coachPatience);
        const QRectF board = view.boardLayout().rect;
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, board.center().toPoint());
        QCOMPARE(player.game().moveCount(), 0U);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          QPointF(board.center().x(), board.bottom() - 2).toPoint());
        QCOMPARE(player.game().moveCount(), 1U);
    }

    void flatOutAutoplayLeavesTheSceneRight()
    {
        Player player({"--size", "2x3", "--seed", "1"});
        player.program().settings().set(&Preferences::autoplaySpeed, Preferences::fastestAutoplay);
        player.press(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(player.shows("resultCard").startsWith("Game over"), coachPatience);
        QTRY_COMPARE(sceneText(player.playPage().view()), toText(player.game().board()));
    }

    void aFullDiskShowsAWarningAndGuardsTheClose()
    {
        Player player;
        std::optional<FullDisk> full(std::in_place);
        player.play(3);
        const QString warning = player.says("warning");
        const bool closed = player.window().close();
        full.reset();
        QVERIFY(warning.contains("Play on") && !closed);
        QTRY_COMPARE_WITH_TIMEOUT(player.says("warning"), "", 20'000);
        QVERIFY(player.window().close());
        player.launch();
        QCOMPARE(player.game().moveCount(), 3U);
    }
};

TWENTY48_TEST(PlayingTest)
#include "playing_test.moc"
