#include "engine/move.h"
#include "tests/benchmarks/coach/new_game_value.h"
#include "tests/coach/exact_reference.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class ExactTest : public QObject {
    Q_OBJECT

    static void compareWithPlainSolver(const Board& board, Rules rules)
    {
        rules.size = board.size();
        const Advice advice = shippedCoach().advise(board, rules, Level::Fast);
        QVERIFY(advice.exact && fitsBoard(advice, board));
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
