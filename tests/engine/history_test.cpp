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
        return game;
    }

    static GameSummary daily(sys_days day, sys_days playedOn)
    {
        GameSummary game;
        game.day = day;
        game.startedAt = playedOn + 5h;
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

    void aStreakCountsDaysPlayedOnTheDay()
    {
        const sys_days today = 2030y / March / 1;
        std::vector games{daily(today - days(1), today - days(1)), daily(today - days(2), today - days(2)),
                          daily(today - days(3), today), daily(today - days(4), today - days(4))};
        QCOMPARE(dailyStreak(games, today), 2);
        QCOMPARE(dailyStreak(games, today + days(1)), 0);
        games.push_back(daily(today, today));
        QCOMPARE(dailyStreak(games, today), 3);
    }
};

TWENTY48_TEST(HistoryTest)
#include "history_test.moc"
