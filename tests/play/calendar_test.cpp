#include "app/common/today.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace std::chrono;

/// Daily games follow the player's own calendar.
class CalendarTest : public QObject {
    Q_OBJECT

    static constexpr sys_days fourth = 2027y / January / 4;

    static Timestamp inLosAngeles(sys_days day, minutes clock) { return day + clock + 8h; }

private slots:
    void initTestCase()
    {
        if (testing::onWindows)
            QSKIP("Qt asks Windows for the zone, and a test must not change that.");
        qputenv("TZ", "PST8PDT,M3.2.0,M11.1.0");
    }

    void cleanupTestCase() { qunsetenv("TZ"); }

    void anEveningGameBreaksNoStreak()
    {
        std::vector<GameSummary> games;
        for (sys_days day = fourth; const minutes clock : {750min, 750min, 1200min, 750min}) {
            const Timestamp time = inLosAngeles(day, clock);
            QVERIFY(dayAt(time) == day && isOnTime(day, time, time));
            games.emplace_back().day = day++;
            games.back().onTimeIn = zoneAt(time);
        }
        QCOMPARE(dailyStreak(games, fourth + days(3)), 4);
    }

    void aGameOpenedBeforeMidnightAndBegunJustAfterCounts()
    {
        const Timestamp midnight = inLosAngeles(fourth, 24h);
        QVERIFY(isOnTime(fourth, midnight - 1min, midnight + 1min));
        QVERIFY(!isOnTime(fourth, midnight + 1min, midnight + 2min));
        QVERIFY(!isOnTime(fourth, midnight - 1min, midnight + 9h));
    }

    void theClocksChangingSkipsNoDay()
    {
        const sys_days springForward = 2027y / March / 14;
        QVERIFY(dayAt(springForward + 8h) == springForward && dayAt(springForward + 31h - 1min) == springForward);
        QVERIFY(dayAt(springForward + 31h) == springForward + days(1));
    }
};

TWENTY48_TEST(CalendarTest)
#include "calendar_test.moc"
