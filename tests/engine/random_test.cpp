#include "engine/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;

class RandomTest : public QObject {
    Q_OBJECT

    static std::string afterAHundredKeys(const Setup& setup)
    {
        Game game(setup);
        for (int round = 0; round < 25; ++round) {
            for (const Direction direction : {Direction::Left, Direction::Down, Direction::Right, Direction::Up})
                game.play(direction);
        }
        return toText(setup.start.board) + " > " + toText(game.board()) + " = " + std::to_string(game.score().points());
    }

private slots:
    /// Shared codes and daily games depend on these. They came from a separate program, not from this engine.
    void seededGamesNeverChange()
    {
        using namespace std::chrono;
        QCOMPARE(afterAHundredKeys(Setup::dealt({}, Seed{0})),
                 "0 0 2 0/0 2 0 0/0 0 0 0/0 0 0 0 > 64 4 8 4/4 4 128 8/2 0 0 4/0 0 0 2 = 1084");
        QCOMPARE(afterAHundredKeys(Setup::dealt({}, Seed{2048})),
                 "0 0 0 0/0 0 0 2/0 0 0 2/0 0 0 0 > 4 32 4 8/0 128 8 16/0 4 4 4/0 2 8 0 = 976");
        QCOMPARE(afterAHundredKeys(Setup::dealt({.size = {3, 5}, .foursPercent = 50, .spawnCount = 2}, Seed{~0ULL})),
                 "0 0 0 0 0/0 0 2 0 0/0 0 0 0 4 > 4 8 32 2 4/8 16 64 4 2/2 4 2 16 4 = 484");
        QCOMPARE(afterAHundredKeys(Setup::daily(2026y / December / 25)),
                 "0 0 0 0/0 0 0 0/0 2 2 0/0 0 0 0 > 2 4 16 2/4 16 32 4/2 64 4 64/0 0 0 2 = 856");
    }

    void spawnsAreUniformAndOneInTenIsAFour()
    {
        constexpr int draws = 40'000;
        const Board board = boardOf("2 0 4 0/0 8 0 0/16 0 0 2/4 0 2 0");
        std::map<Cell, int> landings;
        int fours = 0;
        for (std::size_t move = 1; move <= draws; ++move) {
            const Spawn spawn = dealSpawns(board, {}, Seed{7}, move)[0];
            QVERIFY(board[spawn.at].isEmpty());
            ++landings[spawn.at];
            fours += spawn.tile == tileFour ? 1 : 0;
        }
        // Four standard deviations.
        QVERIFY(std::abs(fours - draws / 10) < 240);
        QCOMPARE(std::ssize(landings), board.emptyCount());
        for (const auto& [cell, count] : landings)
            QVERIFY(std::abs(count - draws / board.emptyCount()) < 252);
    }

    void theShareOfFoursHoldsAtItsEnds()
    {
        for (std::size_t move = 1; move < 500; ++move) {
            QCOMPARE(dealSpawns(Board(), {.size = {}, .foursPercent = 0}, Seed{1}, move)[0].tile, tileTwo);
            QCOMPARE(dealSpawns(Board(), {.size = {}, .foursPercent = 100}, Seed{1}, move)[0].tile, tileFour);
        }
    }

    void asManyTilesComeAsFit()
    {
        const Rules rules{.size = {2, 3}, .spawnCount = 4};
        QCOMPARE(dealSpawns(boardOf("2 0 0/0 0 0"), rules, Seed{1}, 1).count(), 4);
        const Spawns last = dealSpawns(boardOf("2 4 0/4 2 0"), rules, Seed{1}, 1);
        QCOMPARE(last.count(), 2);
        QVERIFY(last[0].at != last[1].at);
    }
};

TWENTY48_TEST(RandomTest)
#include "random_test.moc"
