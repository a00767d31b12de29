#include "engine/move.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <map>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class ExactTest : public QObject {
    Q_OBJECT

    /// Expectimax to the end of the game over the engine's own move, sharing nothing with the solver.
    struct PlainSolver {
        Rules rules;
        std::map<std::string, double> known = {};

        double afterMove(const Board& board, Direction direction)
        {
            const Slid slid = slide(board, direction, rules.scoring);
            return static_cast<double>(slid.gained.points()) + afterSpawns(slid.board, rules.spawnCount);
        }

        double afterSpawns(const Board& board, int tiles)
        {
            if (tiles == 0 || board.emptyCount() == 0)
                return bestFrom(board);
            double total = 0;
            for (std::size_t cell = 0; cell < board.tiles().size(); ++cell) {
                if (!board.tiles()[cell].isEmpty())
                    continue;
                for (const Tile tile : {tileTwo, tileFour}) {
                    Board next = board;
                    next.tiles()[cell] = tile;
                    total += (tile == tileFour ? rules.foursPercent : 100 - rules.foursPercent) *
                             afterSpawns(next, tiles - 1);
                }
            }
            return total / 100 / board.emptyCount();
        }

        double bestFrom(const Board& board)
        {
            const auto [place, isNew] = known.try_emplace(toText(board), 0);
            for (const Direction direction : allDirections) {
                if (isNew && canMove(board, direction))
                    place->second = std::max(place->second, afterMove(board, direction));
            }
            return place->second;
        }
    };

    static void compareWithPlainSolver(const Board& board, Rules rules)
    {
        rules.size = board.size();
        const Advice advice = shippedCoach().advise(board, rules, Level::Fast);
        QVERIFY(advice.exact && advice.inPoints && fitsBoard(advice, board));
        PlainSolver plain{rules};
        for (const Direction direction : allDirections) {
            if (canMove(board, direction))
                QVERIFY(std::abs(*advice.values[indexOf(direction)] - plain.afterMove(board, direction)) < 1e-8);
        }
    }

private slots:
    void newGamesHaveTheKnownValues()
    {
        QVERIFY(std::abs(valueOfNewGame(shippedCoach(), Rules::classic({2, 2})) - 66.96414946) < 1e-8);
        QVERIFY(std::abs(valueOfNewGame(shippedCoach(), Rules::classic({2, 3})) - 480.25827178) < 1e-8);
        QVERIFY(std::abs(valueOfNewGame(shippedCoach(), Rules::classic({3, 2})) - 480.25827178) < 1e-8);
    }

    void twoByFourHasTheKnownValue()
    {
#ifdef NDEBUG
        QVERIFY(std::abs(valueOfNewGame(shippedCoach(), Rules::classic({2, 4})) - 2641.87303569) < 1e-8);
#else
        QSKIP("Five million boards take minutes without optimisation.");
#endif
    }

    void everyRuleIsSolved()
    {
        for (const Rules& rules :
             {Rules(), Rules{.size = {}, .foursPercent = 0}, Rules{.size = {}, .foursPercent = 100},
              Rules{.size = {}, .foursPercent = 30, .spawnCount = 2},
              Rules{.size = {}, .spawnCount = 4, .scoring = Scoring::Flat}}) {
            compareWithPlainSolver(boardOf("2 0/0 2"), rules);
            compareWithPlainSolver(boardOf("2048 256/2 0/4 4"), rules);
            compareWithPlainSolver(boardOf("2048 1024 512 256/2 2 0 128"), rules);
        }
    }

    void aStoppedSolveLeavesNoHalfAnswer()
    {
        const Coach coach({});
        const Board board = boardOf("2 0/0 4");
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!coach.advise(board, Rules::classic({2, 2}), Level::Fast, stop.get_token()).move);
        QVERIFY(coach.advise(board, Rules::classic({2, 2}), Level::Fast).values ==
                shippedCoach().advise(board, Rules::classic({2, 2}), Level::Fast).values);
    }
};

TWENTY48_TEST(ExactTest)
#include "exact_test.moc"
