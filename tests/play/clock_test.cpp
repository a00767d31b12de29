#include "app/play/play_clock.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48::app;
using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

    static constexpr PlayClock::Instant start{1h};

private slots:
    void runsFromTheFirstMove()
    {
        PlayClock clock;
        QCOMPARE(clock.collect(start), 0s);
        clock.noteActivity(start);
        QCOMPARE(clock.collect(start + 3s), 3s);
        QCOMPARE(clock.collect(start + 5s), 2s);
    }

    void stopsWhenThePlayerIsAway()
    {
        PlayClock clock;
        clock.noteActivity(start);
        QVERIFY(!clock.isRunning(start + 1h));
        QCOMPARE(clock.collect(start + 1h), PlayClock::patience);
        clock.noteActivity(start + 1h);
        QCOMPARE(clock.collect(start + 1h + 1s), 1s);
        clock.stop();
        QCOMPARE(clock.collect(start + 1h + 9s), 0s);
    }

    void remembersAPause()
    {
        PlayClock clock;
        clock.stop();
        clock.noteActivity(start);
        clock.noteActivity(start + 29s);
        QVERIFY(!clock.hasPaused(start + 58s));
        QVERIFY(clock.hasPaused(start + 59s));
        clock.noteActivity(start + 1h);
        QVERIFY(clock.isRunning(start + 1h) && clock.hasPaused(start + 1h));
        QVERIFY(PlayClock(true).hasPaused(start));
    }
};

TWENTY48_TEST(ClockTest)
#include "clock_test.moc"
