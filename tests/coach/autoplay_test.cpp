#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class AutoplayTest : public QObject {
    Q_OBJECT

    static bool isNear(Estimate estimate, double value, double low, double high)
    {
        return std::abs(estimate.value - value) + std::abs(estimate.low - low) + std::abs(estimate.high - high) < 0.002;
    }

private slots:
    void playsToTheEndOrTheLimitAndCountsAsHelp()
    {
        const Rules rules = Rules::classic({2, 2});
        const Game stopped = coachedGame(rules, Seed{1}, 2);
        QCOMPARE(stopped.moveCount(), 2U);
        QCOMPARE(stopped.facts().autoplayed, 2U);
        QVERIFY(coachedGame(rules, Seed{1}, SIZE_MAX).isOver());
    }

    void intervalsAreStudentsAndWilsons()
    {
        QVERIFY(isNear(meanOf(std::array{1.0, 2.0, 3.0, 4.0, 5.0}), 3, 1.037, 4.963));
        QVERIFY(isNear(meanOf(std::array{7.0}), 7, 7, 7));
        QVERIFY(isNear(shareOf(5, 10), 0.5, 0.2366, 0.7634));
        QVERIFY(isNear(shareOf(0, 10), 0, 0, 0.2775));
    }

    void resultsCountEveryGameThatReachedATile()
    {
        Results results;
        for (const char* text : {"2 4/4 2", "16 0/0 0", "64 2/2 4", "16 2/2 4"})
            results.add(Game(Setup::typed(boardOf(text), Rules(), Seed{1})));
        QCOMPARE(results.games(), 4U);
        QCOMPARE(results.unfinished(), 1U);
        QCOMPARE(results.topTile().value(), 64U);
        QCOMPARE(results.reached(Tile::fromRank(4)).value, 0.75);
        QCOMPARE(results.reached(Tile::fromRank(5)).value, 0.25);
    }
};

TWENTY48_TEST(AutoplayTest)
#include "autoplay_test.moc"
