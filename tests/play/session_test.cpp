#include "app/common/today.h"
#include "app/play/history_csv.h"
#include "app/storage/library.h"
#include "tests/play/table.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aStepIsOnDiskBeforeItIsSignalled()
    {
        Table table;
        int onDisk = 0;
        connect(&*table.session, &Session::stepped, this, [&](const Step& step) {
            onDisk +=
                readStatus(table.folder.filePath("twenty48.db")).current.value().game.board() == step.after ? 1 : 0;
        });
        table.play(10);
        QCOMPARE(onDisk, 10);
    }

    void undoAndRedoWorkAfterGameOverAndARestart()
    {
        Table table;
        table.play(10'000);
        const Board last = table.game().board();
        table.restart();
        QVERIFY(table.game().isOver());
        table.session->undo();
        table.session->undo();
        table.restart();
        QVERIFY(!table.game().isOver());
        table.session->redo();
        table.session->redo();
        QVERIFY(table.game().board() == last);
    }

    void aFinishedResultIsFinalAndWhatFollowsIsPractice()
    {
        Table table;
        table.session->start(Setup::daily(today()));
        table.play(10'000);
        const StoredGame finished = table.session->current();
        table.session->undo();
        QVERIFY(!table.session->current().ranked);
        table.session->redo();
        table.restart();
        QVERIFY(isSameGame(table.library->games.load(finished.id), finished.game));
        QVERIFY(table.session->bests() == (Bests{finished.game.score(), Score()}));
        QCOMPARE(dailyStreak(table.library->games.dailies(), today()), 1);
    }

    void theBestRisesInPlayAndStopsAtTheFirstHelp()
    {
        Table table;
        table.play(30);
        const Score unaided = table.game().score();
        QVERIFY(table.session->bests() == (Bests{unaided, Score()}));
        table.session->undo();
        table.play(30);
        const Bests expected{unaided, table.game().score()};
        QVERIFY(table.session->bests() == expected);
        table.session->newGame();
        table.restart();
        QVERIFY(table.session->bests() == expected);
    }

    void typedAndBranchedGamesCountTowardNoBest()
    {
        Table table;
        table.session->start(Setup::typed(boardOf("512 512 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), {}, Seed{1}));
        table.play(5);
        table.session->branch(randomGame({}, Seed{2}, 60), 50);
        table.play(5);
        table.restart();
        QVERIFY(table.session->bests() == Bests());
        QCOMPARE(table.library->games.list().size(), 2U);
    }

    void newGameKeepsThePlayedAndDropsTheUntouched()
    {
        Table table;
        table.play(5);
        const Board left = table.game().board();
        for (int click = 0; click < 4; ++click)
            table.session->newGame();
        table.restart();
        table.session->resume(table.session->previous().value());
        QVERIFY(table.game().board() == left);
        QCOMPARE(runSql(table.folder.path(), "SELECT COUNT(*) FROM games"), 1);
    }

    void eachRuleSetHasItsOwnGameAndBest()
    {
        Table table;
        table.play(20);
        const Board classic = table.game().board();
        table.session->continueOrStart(Rules::classic({5, 5}), false);
        QVERIFY(table.session->bests() == Bests());
        table.play(3);
        table.restart();
        table.session->continueOrStart({}, false);
        QVERIFY(table.game().board() == classic);
        table.session->continueOrStart(Rules::classic({5, 5}), false);
        QCOMPARE(table.game().moveCount(), 3U);
    }

    void strictAndOrdinaryGamesWaitForEachOther()
    {
        Table table;
        table.play(5);
        table.session->continueOrStart({}, true);
        table.play(2);
        table.session->continueOrStart({}, false);
        QCOMPARE(table.game().moveCount(), 5U);
        table.session->continueOrStart({}, true);
        QCOMPARE(table.game().moveCount(), 2U);
    }

    void practiceShowsNoTileOfAGameStillGoing()
    {
        Table table;
        table.session->branch(randomGame({}, Seed{2}, 20), 10);
        QVERIFY(table.game().setup().seed != Seed{2});
        table.session->branch(randomGame({}, Seed{2}, 10'000), 10);
        QVERIFY(table.game().setup().seed == Seed{2});
    }

    void theDailyGameIsResumedNotRedealt()
    {
        Table table;
        table.session->start(Setup::daily(today()));
        table.play(4);
        table.session->newGame();
        QVERIFY(!table.game().setup().day);
        table.session->start(Setup::daily(today()));
        QCOMPARE(table.game().moveCount(), 4U);
    }

    void aStrayKeyAfterManyUndosLosesNothing()
    {
        Table table;
        table.play(60);
        const Board furthest = table.game().board();
        for (int undo = 0; undo < 40; ++undo)
            table.session->undo();
        const Direction redo = table.game().turns()[20].direction;
        table.session->play(*std::ranges::find_if(
            allDirections, [&](Direction way) { return way != redo && canMove(table.game().board(), way); }));
        table.restart();
        QCOMPARE(table.game().turns().size(), 21U);
        QVERIFY(std::ranges::any_of(table.library->games.list(),
                                    [&](const GameSummary& game) { return game.position.board == furthest; }));
    }

    void aWinIsSignalledOnce()
    {
        Table table;
        const QSignalSpy wins(&*table.session, &Session::won);
        table.session->start(Setup::typed(boardOf("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), {}, Seed{1}));
        table.play(1);
        table.session->undo();
        table.play(5);
        QCOMPARE(wins.count(), 1);
    }

    void aDeleteCanBeUndone()
    {
        Table table;
        table.play(5);
        const GameId id = table.session->current().id;
        table.session->remove(id);
        QVERIFY(table.library->games.list().empty() && table.game().moveCount() == 0);
        table.session->undelete();
        table.restart();
        QCOMPARE(table.library->games.load(id)->game.moveCount(), 5U);
    }

    void aClockSetBackResumesNoOlderGame()
    {
        // As if it had been played when the clock was a year fast.
        StoredGame older = storedGame(randomGame({}, Seed{2}, 9));
        older.playedAt = now() + std::chrono::days(365);
        older.recency = Recency{older.playedAt.time_since_epoch().count()};
        Table table;
        table.library->games.save(older);
        table.restart();
        table.play(3);
        table.session->continueOrStart(Rules::classic({5, 5}), false);
        table.restart();
        table.session->continueOrStart({}, false);
        QCOMPARE(table.game().moveCount(), 3U);
    }

    void milestonesRecordTheFewestUnaidedMoves()
    {
        Table table;
        while (table.game().board().topTile().value() < 32)
            table.play(1);
        const std::size_t moves = table.game().moveCount();
        table.session->noteHint();
        table.play(10'000);
        const std::vector<Milestone> records = table.library->games.leaderboard().tileRecords({}).fewestMoves;
        QCOMPARE(records.back().tile.value(), 32U);
        QCOMPARE(records.back().moves, moves);
    }

    void theCsvHasARowForEachGame()
    {
        Table table;
        table.play(12);
        const QList<QByteArray> lines = historyAsCsv(table.library->games.list()).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        const QList<QByteArray> names = lines[0].split(',');
        const QList<QByteArray> cells = lines[1].split(',');
        QCOMPARE(cells.size(), names.size());
        QCOMPARE(cells[names.indexOf("moves")], "12");
        QCOMPARE(cells[names.indexOf("score")].toULongLong(), table.game().score().points());
    }
};

TWENTY48_TEST(SessionTest)
#include "session_test.moc"
