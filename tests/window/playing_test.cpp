#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/ui/scene_check.h"
#include "tests/window/player.h"
#include "ui/play/rules_page.h"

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

    static void chooseFromGameMenu(Player& player, const QString& start)
    {
        player.click("Choose a game");
        auto* menu = player.window().findChild<QMenu*>();
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(start))
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        Player::settle();
    }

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
        for (const QLabel* label : player.window().findChildren<QLabel*>())
            QVERIFY(!label->accessibleName().contains("arrow keys"));
    }

    void theFirstRunPromptLeavesAtTheFirstMove()
    {
        Player player;
        const auto prompts = [&] {
            return std::ranges::any_of(player.window().findChildren<QLabel*>(), [](const QLabel* label) {
                return label->accessibleName().contains("arrow keys");
            });
        };
        QVERIFY(prompts());
        player.play(1);
        QTRY_VERIFY(!prompts());
        player.launch();
        QVERIFY(!prompts());
    }

    void aWinShowsOnceAndAnyMoveGoesOn()
    {
        Player player({"--board", "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"});
        player.press(Qt::Key_Left);
        QTRY_COMPARE(player.says("win"), "You win!");
        player.play(1);
        QCOMPARE(player.game().moveCount(), 2U);
        QTRY_COMPARE(player.says("win"), "");
        player.launch();
        player.play(1);
        QCOMPARE(player.says("win"), "");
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

    void newGameIsOneClickAndOneClickBack()
    {
        Player player;
        player.play(6);
        player.click("New game");
        QCOMPARE(player.game().moveCount(), 0U);
        player.click("Back to it");
        player.play(1);
        QCOMPARE(player.game().moveCount(), 7U);
    }

    void theChooserOffersPresetsStrictAndCustomRules()
    {
        Player player;
        chooseFromGameMenu(player, "5 × 5");
        QVERIFY(player.game().rules() == Rules::classic({5, 5}));
        chooseFromGameMenu(player, "Strict");
        player.play(2);
        QCOMPARE(player.game().moveCount(), 2U);
        QVERIFY(!player.button("Undo")->isEnabled() && !player.button("Hint")->isEnabled());

        chooseFromGameMenu(player, "Custom");
        const QList<QComboBox*> choosers = player.page<RulesPage>()->findChildren<QComboBox*>();
        choosers[0]->setCurrentText("2");
        choosers[1]->setCurrentText("3");
        player.click("Play");
        QVERIFY(player.game().rules() == Rules::classic({2, 3}));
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
        player.click("Compare");
        QCOMPARE(view.marks().losses[indexOf(*view.marks().best)], 0);
        player.play(1);
        QVERIFY(view.marks() == BoardMarks());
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
