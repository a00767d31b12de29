#include "engine/coach/core/advice.h"
#include "engine/move.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

/// The coach's part in the analysis board.
class DeeperAdviceTest : public QObject {
    Q_OBJECT

    /// Likes a large tile in a late cell.
    static MoveValues byLateTiles(const Board& board)
    {
        double worth = 0;
        for (int index = 0; index < board.size().cellCount(); ++index)
            worth += index * board.tiles()[index].rank();
        return {std::nullopt, worth, 0.0, std::nullopt};
    }

    static std::string withTiles(const char* text, Rules rules, Extreme extreme)
    {
        Board board = boardOf(text);
        const Spawns spawns = chooseNewTiles(board, rules, extreme, byLateTiles);
        for (int index = 0; index < spawns.count(); ++index)
            board[spawns[index].at] = spawns[index].tile;
        return toText(board);
    }

private slots:
    void chosenTilesKeepToTheRules()
    {
        QCOMPARE(withTiles("8 0/0 0", {}, Extreme::Best), "8 0/0 4");
        QCOMPARE(withTiles("8 0/0 0", {}, Extreme::Worst), "8 2/0 0");
        QCOMPARE(withTiles("8 0/0 0", {.size = {}, .foursPercent = 0}, Extreme::Best), "8 0/0 2");
        QCOMPARE(withTiles("8 0/0 0", {.size = {}, .foursPercent = 100}, Extreme::Worst), "8 4/0 0");
        QCOMPARE(withTiles("8 0/0 0", {.size = {}, .spawnCount = 2}, Extreme::Best), "8 0/4 4");
        QCOMPARE(withTiles("8 0/0 0", {.size = {}, .spawnCount = 4}, Extreme::Worst), "8 2/2 2");
    }

    void aDeeperPassIsANewEstimateOfTheSameKind()
    {
        for (const char* text : {"2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0", "2 0 0 0/4 2 0 0/64 16 8 4",
                                 "2 0 4 0 0/0 0 0 0 0/4 2 0 0 0/16 8 4 2 0/1024 512 128 0 0"}) {
            const Board board = boardOf(text);
            const Rules rules = Rules::classic(board.size());
            const Advice hint = shippedCoach().advise(board, rules, hintLevel(rules));
            const Advice deeper = shippedCoach().adviseDeeper(board, rules, 2);
            QVERIFY2(fitsBoard(deeper, board), text);
            QVERIFY2(deeper.values != hint.values, text);
            QVERIFY2(deeper.rough == hint.rough, text);
            QVERIFY2(lossesOf(deeper)[indexOf(*hint.move)] < 0.02F, text);
        }
    }
};

TWENTY48_TEST(DeeperAdviceTest)
#include "deeper_advice_test.moc"
