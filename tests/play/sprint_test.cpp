#include "app/play/history_csv.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;
using namespace std::chrono_literals;

class SprintTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static Setup sprintOf(std::chrono::seconds limit)
    {
        return Setup::dealt({.size = {}, .timeLimit = limit}, Seed{2});
    }

private slots:
    void theClockWaitsForTheFirstMoveAndThenForNobody()
    {
        Table table;
        table.session->start(sprintOf(1s));
        QTest::qWait(50);
        QVERIFY(table.session->timePlayed() == 0s && !table.session->isPaused());
        table.play(1);
        QTRY_VERIFY_WITH_TIMEOUT(table.game().isOver(), patience);
        table.restart();
        QVERIFY(table.game().isOutOfTime() && !table.session->isPaused());
        QVERIFY(historyAsCsv(table.library->games.list()).endsWith(",1\r\n"));

        PlayClock clock(false, Rules::sprint());
        clock.noteActivity({});
        QVERIFY(clock.uncollected(PlayClock::Instant(2min)) == 2min);
    }

    void aKeyThatComesBeforeTheLateTimerMakesNoMove()
    {
        Table table;
        table.session->start(sprintOf(1s));
        table.play(1);
        const QSignalSpy ticks(&*table.session, &Session::ticked);
        QThread::msleep(1010);
        table.play(1);
        QTest::qWait(20);
        QVERIFY(table.library->games.loadCurrent()->game.isOutOfTime());
        QCOMPARE(table.game().moveCount(), 1U);
        QCOMPARE(ticks.size(), 1);
    }

    void aPauseStopsTheClockAndTheMoveThatEndsItIsNotPlayed()
    {
        Table table;
        table.session->start(sprintOf(1h));
        table.play(5);
        table.session->noteAway();
        const Duration played = table.session->timePlayed();
        QTest::qWait(30);
        table.restart();
        QVERIFY(table.session->isPaused() && table.session->timePlayed() == played);
        table.play(1);
        QVERIFY(table.session->isClockRunning() && table.game().moveCount() == 5);
        table.session->undo();
        table.play(1);
        QCOMPARE(table.game().moveCount(), 6U);
    }

    void timeIsSavedWhileThePlayerOnlyThinks()
    {
        Table table;
        table.session->start(sprintOf(1h));
        table.play(1);
        QTRY_VERIFY_WITH_TIMEOUT(table.library->games.loadCurrent()->game.facts().timePlayed >= 1s, patience);
    }

    void eachLengthHasItsOwnBest()
    {
        Table table;
        table.session->start(sprintOf(1h));
        table.play(20);
        QVERIFY(table.game().score() > Score());
        QVERIFY(table.library->games.bests(sprintOf(1h).rules).unaided == table.game().score());
        QVERIFY(table.library->games.bests(Rules()) == Bests() &&
                table.library->games.bests(Rules::sprint()) == Bests());
    }
};

TWENTY48_TEST(SprintTest)
#include "sprint_test.moc"
