#include "app/play/history_csv.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/ui/scene_check.h"
#include "tests/window/player.h"
#include "ui/analysis/analysis_page.h"
#include "ui/learn/puzzle_page.h"
#include "ui/review/replay_page.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QScreen>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class PagesTest : public QObject {
    Q_OBJECT

    static QList<std::size_t> movesListed(Player& player)
    {
        QList<std::size_t> moves;
        const HistoryModel& model = player.page<HistoryPage>()->model();
        for (int row = 0; row < model.rowCount(); ++row)
            moves << model.gameAt(row).moves;
        return moves;
    }

private slots:
    void aWindowComesBackWithinTheScreen()
    {
        Player player;
        MainWindow& window = player.window();
        const QRect room = window.screen()->availableGeometry();
        window.setGeometry(room.right() - 300, room.bottom() - 400, 400, 500);
        window.restorePlace(window.saveGeometry());
        QCOMPARE(window.size(), QSize(400, 500));
        QVERIFY(room.contains(window.geometry()));
    }

    void noPageResizesTheWindow()
    {
        Player player;
        player.play(8);
        for (const QSize size : {QSize(320, 420), QSize(548, 720)}) {
            player.window().resize(size);
            for (const Command command : {Command::Analysis, Command::Review, Command::Endgames, Command::Learn}) {
                player.give(command);
                QCOMPARE(player.window().size(), size);
                player.window().pages().goHome();
            }
        }
    }

    void aChangeOfLanguageKeepsTheOpenPages()
    {
        Player player;
        player.play(8);
        player.give(Command::Review);
        const ReplayPage* review = player.page<ReplayPage>();
        player.give(Command::Preferences);
        player.program().settings().set(&Preferences::language, QString("de"));
        QTRY_COMPARE(player.window().pages().current().accessibleName(), "Einstellungen");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page<ReplayPage>(), review);
        player.press(Qt::Key_Escape);
        QTRY_VERIFY(player.button("Neues Spiel"));
    }

    void theHistorySortsFiltersDeletesAndResumes()
    {
        Player player;
        player.play(9);
        player.launch({"--size", "5"});
        player.play(3);
        player.press(QKeySequence("Ctrl+H"));
        QCOMPARE(movesListed(player), (QList<std::size_t>{3, 9}));
        const QList<QComboBox*> filters = player.page<HistoryPage>()->findChildren<QComboBox*>();
        filters[2]->setCurrentText("Moves");
        QCOMPARE(movesListed(player), (QList<std::size_t>{9, 3}));
        filters[0]->setCurrentText("Classic · 4 × 4");
        QCOMPARE(movesListed(player), QList<std::size_t>{9});

        player.click("Delete");
        QVERIFY(movesListed(player).isEmpty());
        player.click("Undo");
        player.click("Resume");
        player.play(1);
        QCOMPARE(player.game().moveCount(), 10U);
    }

    void aGamesTopTileIsOnItsBoardAfterUndos()
    {
        Player player({"--board", "64 64 0/0 0 0/0 0 0"});
        player.play(1);
        player.give(Command::Undo);
        player.give(Command::History);
        const HistoryModel& model = player.page<HistoryPage>()->model();
        QCOMPARE(model.gameAt(0).facts.peakTile.value(), 128U);
        QVERIFY(model.index(0).data().toString().contains("top tile 64"));
        const QList<QByteArray> lines = app::historyAsCsv(model.allGames()).split('\n');
        QCOMPARE(lines[1].split(',')[lines[0].split(',').indexOf("top_tile")], "64");

        const QImage page = player.page<HistoryPage>()->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(page.constBits()), page.sizeInBytes() / sizeof(QRgb));
        const Theme& theme = player.program().settings().theme();
        QVERIFY(std::ranges::count(pixels, theme.tileFill(Tile::fromRank(6)).rgb()) > 0);
        QCOMPARE(std::ranges::count(pixels, theme.tileFill(Tile::fromRank(7)).rgb()), 0);
    }

    void everyDeleteCanBeUndone()
    {
        Player player;
        for (int game = 0; game < 3; ++game) {
            player.play(2);
            player.give(Command::NewGame);
        }
        player.give(Command::History);
        player.press(QKeySequence(Qt::Key_Delete, Qt::Key_Delete, Qt::Key_Delete, Qt::Key_Escape));
        player.give(Command::History);
        QVERIFY(movesListed(player).isEmpty());
        player.press(QKeySequence("Ctrl+Z, Ctrl+Z, Ctrl+Z"));
        QCOMPARE(movesListed(player).size(), 3);
    }

    void aStrictGameInPlayHasNoReviewOrPractice()
    {
        Player player;
        player.program().session().continueOrStart({}, true);
        player.play(3);
        player.give(Command::Review);
        const ReviewState& state = player.page<ReplayPage>()->panel().state();
        QVERIFY(!state.running && state.verdicts.empty());
        player.give(Command::History);
        player.click("Replay");
        player.click("Report");
        QVERIFY(!player.button("Play on from here")->isEnabled());
    }

    void aReplayStepsKeepsBookmarksAndBranches()
    {
        Player player;
        player.play(30);
        const app::StoredGame* original = &player.program().session().current();
        const GameId id = original->id;
        player.give(Command::History);
        player.click("Review");
        QTRY_VERIFY_WITH_TIMEOUT(player.page<ReplayPage>()->panel().state().report, coachPatience);
        player.click("Back");
        player.click("Replay");
        auto* replay = player.page<ReplayPage>();
        QCOMPARE(replay->position(), 0U);
        player.press(Qt::Key_Space);
        QTRY_VERIFY(replay->position() >= 2);
        player.press(QKeySequence(Qt::Key_End, Qt::Key_Left, Qt::Key_Left, Qt::Key_M));
        QTRY_COMPARE(sceneText(replay->view()), toText(original->game.positionAt(28).board));
        QCOMPARE(original->bookmarks, std::set<std::size_t>{28});

        player.click("Report");
        player.click("Play on from here");
        QVERIFY(player.page<PlayPage>());
        QCOMPARE(player.game().moveCount(), 28U);
        QCOMPARE(player.program().library().games.load(id)->game.moveCount(), 30U);
    }

    void aReviewIsOneClickFromGameOverAndFeedsThePuzzles()
    {
        Player player;
        startRanked(player.program().session(), boardOf(blunderBoard));
        player.press(Qt::Key_Right);
        QTRY_VERIFY(player.button("See why"));
        player.click("See why");
        auto* review = player.page<ReplayPage>();
        QTRY_VERIFY_WITH_TIMEOUT(review->panel().state().report, coachPatience);
        QVERIFY2(player.reads("note").startsWith("Blunder"), qPrintable(player.reads("note")));
        QCOMPARE(review->view().marks().best, Direction::Up);
        player.click("Board");
        QVERIFY(player.button("Try it again"));

        player.give(Command::Drill);
        QTRY_VERIFY_WITH_TIMEOUT(player.page<PuzzlePage>()->puzzle(), coachPatience);
        const BoardView& asked = player.page<PuzzlePage>()->view();
        QVERIFY(std::ranges::is_permutation(asked.board().tiles(), boardOf(blunderBoard).tiles()));
        emit player.page<PuzzlePage>()->view().moveRequested(player.page<PuzzlePage>()->puzzle()->verdict.best);
        QVERIFY(player.page<PuzzlePage>()->text().startsWith("Correct"));
    }

    void theEditorSetsUpAPracticeGame()
    {
        Player player;
        player.give(Command::SetUpPosition);
        player.click("Clear the board");
        QVERIFY(!player.button("Practise")->isEnabled());
        player.click("512");
        const BoardView& view = player.page<AnalysisPage>()->view();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.boardLayout().cellRect({1, 2}).center().toPoint());
        player.press(QKeySequence(Qt::Key_Down, Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Return));
        QCOMPARE(toText(player.game().board()), "0 0 0 0/0 0 512 0/0 0 4 0/0 0 0 0");
        QCOMPARE(player.game().setup().origin, Origin::Typed);
    }

    void aKeyIsReboundOnTheShortcutsSheet()
    {
        Player player;
        player.give(Command::Shortcuts);
        player.click("Ctrl+Z");
        player.press(QKeySequence("Ctrl+N"));
        player.launch();
        player.play(2);
        player.press(QKeySequence("Ctrl+N"));
        QCOMPARE(player.game().moveCount(), 1U);
    }

    void everyPageWorksByKeyboardWithNamedControls()
    {
        Player player;
        player.play(8);
        for (const Command command : {Command::CustomRules, Command::SetUpPosition, Command::Analysis, Command::Review,
                                      Command::History, Command::Statistics, Command::Drill, Command::Preferences,
                                      Command::HowToPlay, Command::Shortcuts, Command::About}) {
            player.give(command);
            const QWidget* page = &player.window().pages().current();
            QVERIFY2(page == QApplication::focusWidget() || page->isAncestorOf(QApplication::focusWidget()),
                     infoOf(command).name);
            QSet<QWidget*> reached;
            for (int tab = 0; tab < 45; ++tab) {
                player.press(Qt::Key_Tab);
                reached << QApplication::focusWidget();
                const QString name =
                    QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), infoOf(command).name + QByteArray(": ") +
                                              QApplication::focusWidget()->metaObject()->className());
            }
            QVERIFY2(reached.contains(player.button("Back")), infoOf(command).name);

            const std::size_t moves = player.game().moveCount();
            player.press(Qt::Key_Escape);
            player.play(1);
            QVERIFY2(player.game().moveCount() == moves + 1, infoOf(command).name);
        }
    }
};

TWENTY48_TEST(PagesTest)
#include "pages_test.moc"
