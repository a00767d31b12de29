#include "engine/race.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;
using namespace std::chrono_literals;

class RaceTest : public QObject {
    Q_OBJECT

    static Game pacedGame(const Rules& rules, std::size_t moves, Duration pace)
    {
        Game game(Setup::dealt(rules, Seed{1}));
        for (std::size_t move = 0; move < moves; ++move) {
            playRandomly(game, 1, Seed{move});
            game.addTime(pace);
        }
        return game;
    }

private slots:
    void aTimeLimitEndsTheGameAndBarsHelp()
    {
        Game game = pacedGame(Rules::sprint(), 3, 59s);
        QVERIFY(game.timeLeft() == 3s && !game.isOver() && !game.undo());
        game.addTime(1h);
        QVERIFY(game.isOver() && game.facts().timePlayed == 3min);
        for (const Direction move : allDirections)
            QVERIFY(!game.play(move));

        Game practice = game.branchAt(3, Seed{2});
        QVERIFY(practice.rules() == Rules() && !practice.isOver() && practice.undo());
    }

    void aRivalMovesByItsTimesOnceThePlayerHasBegun()
    {
        const Race race(Rival::Friend, pacedGame({}, 10, 1s));
        QCOMPARE(race.movesBeside(0, 0s), 0U);
        QCOMPARE(race.movesBeside(1, 0s), 1U);
        QCOMPARE(race.movesBeside(1, 2999ms), 3U);
        QCOMPARE(race.movesBeside(50, 3s), 4U);
        QCOMPARE(race.movesBeside(1, 1h), 10U);
        QVERIFY(race.timeOfMoveAfter(4) == 4s && !race.timeOfMoveAfter(10));
    }

    void aRecordWithNoTimesRacesMoveForMove()
    {
        const Race race(Rival::Friend, pacedGame({}, 10, 0s));
        QCOMPARE(race.movesBeside(3, 1h), 3U);
        QCOMPARE(race.movesBeside(30, 0s), 10U);
        QVERIFY(!race.timeOfMoveAfter(3));
        // The same moves, at any pace, are never ahead or behind.
        QVERIFY(race.resultOf(pacedGame({}, 10, 5s)).leads == std::vector<double>(61));
    }

    void theFinalScoresDecideAndTheChartEndsOnThem()
    {
        const Game quick = pacedGame({}, 30, 100ms);
        const Game lasting = pacedGame({}, 60, 1s);
        const RaceResult result = Race(Rival::Level1, lasting).resultOf(quick);
        QVERIFY(!result.isWon() && result.leads[3] > 0);
        QCOMPARE(-result.leads.back(), static_cast<double>(lasting.score().points() - quick.score().points()));
    }

    void undoneMovesAreNotRaced()
    {
        Game theirs = pacedGame({}, 10, 1s);
        theirs.undo();
        const Race race(Rival::Friend, theirs);
        QVERIFY(race.movesBeside(1, 1h) == 9 && !race.timeOfMoveAfter(9));
    }

    void onlyAGameFromOneSeedSharesItsTiles()
    {
        QVERIFY(Race::canShareTiles(pacedGame({}, 5, 1s)));
        QVERIFY(!Race::canShareTiles(pacedGame({}, 0, 1s)));
        QVERIFY(!Race::canShareTiles(pacedGame({}, 5, 1s).branchAt(3, Seed{2})));
    }

    void eachLevelButTheLastLeadsOn()
    {
        QVERIFY(levelAbove(Rival::Level1) == Rival::Level2 && levelAbove(Rival::Level4) == Rival::Level5);
        QVERIFY(!levelAbove(Rival::Level5) && !levelAbove(Rival::Friend) && !levelAbove(Rival::Best));
    }
};

TWENTY48_TEST(RaceTest)
#include "race_test.moc"
