#include "engine/history.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace std::chrono;

class HistoryTest : public QObject {
    Q_OBJECT

    static GameSummary played(std::uint64_t score, int topRank)
    {
        GameSummary game;
        game.position.score = Score(score);
        game.facts.peakTile = Tile::fromRank(topRank);
        game.moves = 100;
        game.over = true;
        return game;
    }

    static GameSummary daily(sys_days day, std::optional<minutes> onTimeIn = 0h)
    {
        GameSummary game;
        game.day = day;
        game.onTimeIn = onTimeIn;
        return game;
    }

private slots:
    void statisticsCoverRankedGamesOfOneRuleSet()
    {
        std::vector games{played(1000, 7), played(3000, 9), played(20'000, 11), played(9, 12), played(9, 12)};
        games[2].facts.undos = 1;
        games[3].ranked = false;
        games[4].rules.foursPercent = 0;

        const Statistics all = statisticsOf(games, {}, true);
        QCOMPARE(all.meanScore, Score(8000));
        QCOMPARE(all.winRate, 1.0 / 3);
        QCOMPARE(all.reached.size(), 5U);
        QCOMPARE(all.reached[0].share, 1.0);
        QCOMPARE(all.reached[2].share, 2.0 / 3);
        QCOMPARE(statisticsOf(games, {}, false).meanScore, Score(2000));
        QVERIFY(statisticsOf(games, Rules::classic({3, 3}), true).reached.empty());
    }

    void theCoachsGamesAndUnfinishedOnesCountForNothing()
    {
        std::vector games{played(20'000, 11), played(48'000, 12), played(12, 2)};
        games[1].facts.autoplayed = 60;
        games[1].facts.peakScore = Score(48'000);
        games[2].over = false;
        const Statistics all = statisticsOf(games, {}, true);
        QVERIFY(all.meanScore == Score(20'000) && all.winRate == 1 && all.games.size() == 1);

        Bests bests;
        bests.include(games[1]);
        QVERIFY(bests == Bests());
        games[1].day = sys_days();
        games[1].onTimeIn = 0h;
        QCOMPARE(dailyStreak(games, sys_days()), 0);
    }

    void aStreakCountsDaysPlayedOnTheDay()
    {
        const sys_days today = 2030y / March / 1;
        std::vector games{daily(today - days(1)), daily(today - days(2)), daily(today - days(3), std::nullopt),
                          daily(today - days(4))};
        QCOMPARE(dailyStreak(games, today), 2);
        QCOMPARE(dailyStreak(games, today + days(1)), 0);
        games.push_back(daily(today));
        QCOMPARE(dailyStreak(games, today), 3);
    }

    void travelBreaksNoStreak()
    {
        const sys_days left = 2030y / March / 1;
        // From Los Angeles to Sydney a date is skipped; on the way back one comes again.
        const std::vector games{daily(left, -8h), daily(left + days(2), 11h)};
        QCOMPARE(dailyStreak(games, left + days(2)), 2);
        QCOMPARE(dailyStreak(games, left + days(1)), 2);
        QCOMPARE(dailyStreak(std::vector{daily(left, -8h), daily(left + days(2), -8h)}, left + days(2)), 1);
    }

    void aStreakFromWhenDaysFollowedUtcGoesOn()
    {
        // In Tokyo, each morning's game used to be that of the day before.
        const sys_days today = 2030y / March / 1;
        std::vector games{daily(today - days(3), zoneOfUtcDays), daily(today - days(2), zoneOfUtcDays)};
        QCOMPARE(dailyStreak(games, today), 2);
        games.push_back(daily(today, 9h));
        QCOMPARE(dailyStreak(games, today), 3);
    }
};

TWENTY48_TEST(HistoryTest)
#include "history_test.moc"
