#include "app/play/analysis_notes.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/learn/puzzle_page.h"
#include "ui/review/replay_page.h"
#include "ui/words.h"

#include <QClipboard>
#include <QDir>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class EndgamesTest : public QObject {
    Q_OBJECT

    /// Seven free cells, whose table takes no time.
    static constexpr const char* sevenFree = "4 8 2 2/64 16 8 2/128 256 512 1024/16384 8192 4096 2048";
    static constexpr Tile goal = Tile::fromRank(6);
    static constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};

    coach::Formation m_formation{boardOf(sevenFree), goal};
    std::shared_ptr<const coach::SolvedEndgame> m_table;

    static AnalysisPage& pageOf(Player& player) { return *player.page<AnalysisPage>(); }
    static const std::optional<MoveFigures>& figuresOf(Player& player)
    {
        return pageOf(player).panel().figures().figures();
    }

    static QString wordsOf(Player& player)
    {
        QStringList words;
        for (const QLabel* label : pageOf(player).findChild<EndgamePanel*>()->findChildren<QLabel*>())
            words += label->isVisible() ? label->text() : QString();
        return words.join(' ');
    }

    static void choose(Player& player, const QString& words, const QString& submenu = {})
    {
        EndgameMenu& menu = pageOf(player).findChild<EndgamePanel*>()->menu();
        emit menu.aboutToShow();
        const QList<QAction*> actions = menu.findChildren<QAction*>();
        const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
            return action->text().section('\t', 0, 0) == words &&
                   (submenu.isEmpty() || action->parent()->property("title") == submenu);
        });
        QVERIFY2(found != actions.end(), qPrintable(words));
        (*found)->trigger();
        Player::settle();
    }

    static void analyse(Player& player, const char* board)
    {
        player.give(Command::Analysis);
        pageOf(player).showPosition(boardOf(board), {});
    }

    static void paste(Player& player, const char* board)
    {
        pageOf(player).takeBoardOf(Game(Setup::typed(boardOf(board), {}, {})));
    }

    static void awaitTable(Player& player)
    {
        QTRY_VERIFY_WITH_TIMEOUT(player.button("Solve the table") || player.button("Test me from here"), coachPatience);
        if (player.button("Solve the table"))
            player.click("Solve the table");
        QTRY_VERIFY_WITH_TIMEOUT(player.button("Test me from here"), coachPatience);
    }

    static void takeWalls(Player& player)
    {
        analyse(player, sevenFree);
        choose(player, Words::joined({CoachWords::freeCells(7), "build 64"}));
        awaitTable(player);
    }

    coach::MoveValues chancesOn(const Board& board) const { return m_table->chancesFrom(m_formation, board).value(); }

    Direction worstOn(const Board& board) const
    {
        const coach::MoveValues chances = chancesOn(board);
        return std::ranges::min(allDirections, {}, [&](Direction move) { return chances[indexOf(move)].value_or(2); });
    }

private slots:
    void initTestCase()
    {
        m_table = coach::EndgameTables(std::nullopt).obtain({m_formation, boardOf(sevenFree)}, 1).solved;
    }

    void showsEachChanceAndKeepsTheWalls()
    {
        Player player;
        takeWalls(player);
        AnalysisPage& page = pageOf(player);
        QTRY_VERIFY(figuresOf(player) && figuresOf(player)->certainty == Certainty::Exact);
        QCOMPARE(figuresOf(player)->unit, "Chance to build 64");
        QCOMPARE(figuresOf(player)->moves[indexOf(Direction::Right)].length,
                 *chancesOn(page.board())[indexOf(Direction::Right)]);
        QCOMPARE(figuresOf(player)->moves[indexOf(Direction::Up)].text, "moves a wall");
        QCOMPARE(page.view().marks().dimmed.size(), 9U);
        player.press(Qt::Key_Up);
        QVERIFY(page.board() == boardOf(sevenFree));
        QCOMPARE(player.says("message"), "That would shift a wall.");

        choose(player, "No endgame");
        QVERIFY(page.view().marks().dimmed.empty());
        player.press(Qt::Key_Up);
        QVERIFY(page.board() != boardOf(sevenFree));
    }

    void bestPlayFitsPerfectlyWhateverTheLuck()
    {
        Player player;
        takeWalls(player);
        for (const char* button : {"Test me from here", "Test me again"}) {
            player.click(button);
            QVERIFY(pageOf(player).board() == boardOf(sevenFree));
            QVERIFY(!pageOf(player).panel().figures().isVisible() && !pageOf(player).view().marks().best);
            while (player.button("Stop the test"))
                player.press(arrows[indexOf(*coach::bestOf(chancesOn(pageOf(player).board())))]);
            QVERIFY2(wordsOf(player).contains("Goodness of fit 100.00%"), qPrintable(wordsOf(player)));
            QVERIFY(pageOf(player).panel().figures().isVisible());
        }
        player.launch();
        const coach::EndgameRecord record =
            app::EndgameNotes(player.program().library().notes).record({rotated(boardOf(sevenFree)), goal});
        QCOMPARE(std::pair(record.tests, record.meanFit()), std::pair(2, 1.0));
    }

    void aMistakeIsGradedAndAnsweredAmongThePuzzles()
    {
        Player player;
        takeWalls(player);
        player.click("Test me from here");
        const Board board = boardOf(sevenFree);
        const coach::MoveValues chances = chancesOn(board);
        player.press(arrows[indexOf(worstOn(board))]);
        QVERIFY2(wordsOf(player).contains("Goodness of fit " + Words::chance(coach::fitOf(chances, worstOn(board)))),
                 qPrintable(wordsOf(player)));
        if (player.button("Stop the test"))
            player.click("Stop the test");
        QVERIFY2(wordsOf(player).contains("will return as"), qPrintable(wordsOf(player)));

        player.window().pages().goHome();
        player.give(Command::Drill);
        auto* puzzles = player.page<PuzzlePage>();
        QTRY_VERIFY(puzzles->puzzle());
        QVERIFY(puzzles->puzzle()->board == board);
        QCOMPARE(puzzles->view().marks().dimmed.size(), 9U);
        const QSignalSpy answers(puzzles, &PuzzlePage::answered);
        player.press(arrows[indexOf(*coach::bestOf(chances))]);
        QVERIFY(answers.size() == 1 && answers[0][0].toBool());
        QVERIFY(puzzles->text().contains(Words::chance(*std::ranges::max(chances))));
    }

    void aMistakeLeadsBackToItsBoardAndToADrillOfItsFormation()
    {
        Player player;
        const Board board = boardOf(sevenFree);
        const Board other = boardOf("4 8 2 2/2 16 8 2/128 256 512 1024/16384 8192 4096 2048");
        player.program().library().reviews.puzzles().keep(
            {.board = other, .endgame = {{{other, goal.doubled()}, {0.9, 0.5}, Direction::Right}}});
        takeWalls(player);
        player.click("Test me from here");
        player.press(arrows[indexOf(worstOn(board))]);
        if (player.button("Stop the test"))
            player.click("Stop the test");
        QVERIFY(pageOf(player).board() != board);
        for (QLabel* label : pageOf(player).findChild<EndgamePanel*>()->findChildren<QLabel*>()) {
            if (label->text().contains("href"))
                QTest::mouseClick(label, Qt::LeftButton, {}, {20, label->height() / 2});
        }
        QVERIFY(pageOf(player).board() == board);

        player.click("Drill my 1 mistake here");
        auto* puzzles = player.page<PuzzlePage>();
        QVERIFY(puzzles->puzzle().value().board == board && puzzles->text().contains("chance"));
        player.press(arrows[indexOf(*coach::bestOf(chancesOn(board)))]);
        player.click("Next");
        QVERIFY(!puzzles->puzzle());
        player.click("Done");
        QVERIFY(player.page<AnalysisPage>());
    }

    void aTestCanStartFromARandomBoard()
    {
        Player player;
        takeWalls(player);
        player.click("Test me from a random board");
        QVERIFY(pageOf(player).board() != boardOf(sevenFree) && m_formation.isOpenOn(pageOf(player).board()));
        QVERIFY(player.button("Stop the test"));
    }

    void clearingTheTablesLeavesNoTestWithoutOne()
    {
        Player player;
        player.launchWithCache();
        takeWalls(player);
        choose(player, "Clear the solved tables");
        awaitTable(player);
        QVERIFY(!QDir(player.folder().filePath("cache")).isEmpty());
    }

    void theAnalysisBoardIsCopiedInThreeForms()
    {
        Player player;
        analyse(player, "2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 2048");
        player.press(QKeySequence::Copy);
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("0\t0\t0\t2048\n"));
        for (const auto& [label, copied] : {std::pair{"Copy as hex digits", "120000000000000b"},
                                            {"Copy as a 2048verse link", "https://2048verse.com/p/120000000000000b"}}) {
            const QList<QAction*> actions = pageOf(player).findChildren<QAction*>();
            (*std::ranges::find(actions, label, &QAction::text))->trigger();
            QCOMPARE(QGuiApplication::clipboard()->text(), copied);
        }
    }

    void aReviewsEndgameOpensInTheTrainerAndIsGradedOnceSolved()
    {
        Player player;
        player.launchWithCache();
        const Board board = boardOf("16384 8192 4096 256/2048 1024 512 128/64 32 16 4/2 8 2 2");
        player.program().session().start(Setup::typed(board, {}, Seed{3}));
        player.press(Qt::Key_Left);
        player.give(Command::Review);
        ReviewPanel& review = player.page<ReplayPage>()->panel();
        QTRY_VERIFY_WITH_TIMEOUT(review.state().report, coachPatience);
        QVERIFY(!review.state().report->endgames.at(0).fit);
        const QList<QPushButton*> rows = review.findChildren<QPushButton*>();
        (*std::ranges::find_if(rows, [](const QPushButton* row) {
            return row->accessibleDescription().contains("(L3)");
        }))->click();
        awaitTable(player);
        QTRY_VERIFY(figuresOf(player) && figuresOf(player)->best == Direction::Right);
        player.press(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(review.state().report && review.state().report->endgames.at(0).fit, coachPatience);
        QCOMPARE(review.state().verdicts.size(), 1U);

        player.give(Command::Analysis);
        QTRY_VERIFY(figuresOf(player));
        QCOMPARE(figuresOf(player)->moves[indexOf(Direction::Left)].text,
                 Words::loss(review.state().verdicts[0].loss()));
    }

    void aPuzzleThatWasLookedUpEarnsNothing()
    {
        Player player;
        const Board board = boardOf(sevenFree);
        app::PuzzleStore& puzzles = player.program().library().reviews.puzzles();
        puzzles.keep({.board = board, .endgame = {{m_formation, chancesOn(board), worstOn(board)}}});
        player.give(Command::Drill);
        QTRY_VERIFY(player.page<PuzzlePage>()->puzzle());
        player.give(Command::Analysis);
        player.press(Qt::Key_Escape);
        player.press(arrows[indexOf(*coach::bestOf(chancesOn(board)))]);
        QCOMPARE(puzzles.due(app::now() + std::chrono::hours(1)).size(), 1U);
    }

    void aLongSolveIsPricedFirstOutlastsThePageAndCanBeCancelled()
    {
        Player player;
        const coach::ReadyFormation block = coach::readyFormationNamed("L3-512").value();
        app::EndgameNotes(player.program().library().notes).setLastChosen(block);
        player.give(Command::Endgames);
        QVERIFY(pageOf(player).board() == block.start());
        QTRY_VERIFY(player.button("Solve the table"));
        QVERIFY2(wordsOf(player).contains("of memory and disk"), qPrintable(wordsOf(player)));
        player.click("Solve the table");

        player.window().pages().goHome();
        player.play(2);
        QCOMPARE(player.game().moveCount(), 2U);
        player.give(Command::Endgames);
        QVERIFY(pageOf(player).findChild<QProgressBar*>()->isVisible());
        choose(player, Words::joined({CoachWords::freeCells(10), "build 512", "toward 32768"}), "Snake (442)");
        QTRY_VERIFY(wordsOf(player).contains("Another table is being solved"));
        QVERIFY(!player.button("Solve the table"));
        player.click("Cancel");
        QVERIFY(!pageOf(player).findChild<QProgressBar*>()->isVisible());
        QTRY_VERIFY(player.button("Solve the table"));
    }

    void aBoardThatIsTooOpenIsRefusedWithTheReason()
    {
        Player player;
        takeWalls(player);
        const QSignalSpy spoken(&pageOf(player), &Page::spoke);
        paste(player, "128 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2");
        QVERIFY(
            std::ranges::any_of(spoken, [](const auto& said) { return said[0].toString().contains("15 free cells"); }));
        QVERIFY2(wordsOf(player).contains("15 free cells"), qPrintable(wordsOf(player)));
        paste(player, "4 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2");
        QVERIFY(player.button("Train an endgame…"));
    }

    void wallsThatWouldMergeMakeNoEndgame()
    {
        Player player;
        takeWalls(player);
        paste(player, "4 8 2 2/64 16 8 2/128 512 512 1024/16384 8192 4096 2048");
        QVERIFY(player.button("Train an endgame…"));
    }

    void aBoardNearTheLimitsOfOneTableGetsAWiderOne()
    {
        Player player;
        analyse(player, "0 0 0 0/0 0 2 4/64 128 256 8/4096 2048 1024 512");
        choose(player, Words::joined({CoachWords::freeCells(9), "build 64"}));
        awaitTable(player);
        paste(player, "32 16 0 0/2 32 16 32/64 128 256 16/4096 2048 1024 512");
        QVERIFY(!player.button("Test me from here"));
        awaitTable(player);
        QTRY_VERIFY(figuresOf(player) && figuresOf(player)->certainty == Certainty::Estimated);
    }
};

TWENTY48_TEST(EndgamesTest)
#include "endgames_test.moc"
