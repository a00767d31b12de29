#include "engine/coach/evaluation/network.h"
#include "engine/coach/evaluation/tuples.h"
#include "engine/coach/support/machine.h"
#include "engine/move.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <map>
#include <set>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class BitboardTest : public QObject {
    Q_OBJECT

    template <class Shape>
    static void compareWithEngine(CodePath path)
    {
        Random random(Seed{1});
        for (int sample = 0; sample < 2000; ++sample) {
            // Few ranks make many merges.
            const Board board = randomBoard(random, Shape::size, sample % 2 == 0 ? 3 : 14);
            const Slides slides = runOn(path, [&] { return Shape::slides(Bitboard::of(board)); });
            for (const Direction direction : allDirections) {
                const Slid slid = slide(board, direction);
                QCOMPARE(toText(slides.boards[indexOf(direction)].toBoard(Shape::size)), toText(slid.board));
                QCOMPARE(slides.points(indexOf(direction)), static_cast<float>(slid.gained.points()));
            }
        }
    }

private slots:
    void slidesAsTheEngineDoesOnBothPaths()
    {
        for (const CodePath path : {CodePath::Portable, fastestCodePath()}) {
            compareWithEngine<Grid<4, 4>>(path);
            compareWithEngine<Grid<3, 3>>(path);
            compareWithEngine<Grid<2, 4>>(path);
            compareWithEngine<Grid<2, 2>>(path);
        }
    }

    void symmetriesAreTheTurnsAndTheirMirrors()
    {
        for (Board board :
             {boardOf("2 4 8/16 32 64/128 256 512"), boardOf("2 4 8 16/32 64 128 256/0 0 0 512/0 0 0 0")}) {
            const Bitboard bits = Bitboard::of(board);
            const auto images = board.size().rows == 3 ? Grid<3, 3>::symmetries(bits) : Grid<4, 4>::symmetries(bits);
            std::set<Bitboard> expected;
            for (int turn = 0; turn < 4; ++turn, board = rotated(board))
                expected.insert({Bitboard::of(board), Bitboard::of(board).transposed()});
            QCOMPARE(expected.size(), 8U);
            QVERIFY(std::set(images.begin(), images.end()) == expected);
        }
    }

    void spawnsAreUniformAndATenthAreFours()
    {
        const Bitboard board = Bitboard::of(boardOf("0 8 8 8/8 0 8 8/8 8 8 0/8 8 8 0"));
        Random random(Seed{1});
        std::map<std::uint64_t, int> counts;
        for (int sample = 0; sample < 40'000; ++sample)
            ++counts[FourByFour::spawn(board, random).bits ^ board.bits];
        QCOMPARE(counts.size(), 8U);
        for (const int cell : {0, 5, 11, 15}) {
            QVERIFY(std::abs(counts[1ULL << 4 * cell] - 9000) < 350);
            QVERIFY(std::abs(counts[2ULL << 4 * cell] - 1000) < 130);
        }
    }

    void downgradingHalvesTheTilesAboveTheLargestGap()
    {
        const Board board = boardOf("65536 32768 4096 4096/2 4 0 0/0 0 0 0/0 0 0 0");
        QCOMPARE(toText(downgraded(board, Tile::fromRank(14))->toBoard({})),
                 "16384 8192 4096 4096/2 4 0 0/0 0 0 0/0 0 0 0");
        QCOMPARE(toText(downgraded(board, Tile::fromRank(13))->toBoard({})),
                 "8192 4096 2048 2048/2 4 0 0/0 0 0 0/0 0 0 0");
        QVERIFY(!downgraded(board, Tile::fromRank(4)));
    }

    void downgradingKeepsEveryMove()
    {
        Random random(Seed{2});
        int checked = 0;
        for (int sample = 0; sample < 1000; ++sample) {
            const Board board = randomBoard(random, {}, 20);
            const std::optional<Bitboard> lowered = downgraded(board, Tile::fromRank(13));
            if (!lowered)
                continue;
            ++checked;
            QVERIFY(lowered->toBoard({}).topTile().rank() <= 13);
            for (const Direction direction : allDirections)
                QCOMPARE(slide(lowered->toBoard({}), direction).board.emptyCount(),
                         slide(board, direction).board.emptyCount());
        }
        QVERIFY(checked > 900);
    }

    void aNetworkIsNeverAskedAboutATileBeyondItsTraining()
    {
        const auto asked = [](const char* text) {
            return toText(FourByFour::viewOf(Bitboard::of(boardOf(text))).toBoard({}));
        };
        QCOMPARE(asked("8192 4096 2 0/0 0 0 0/0 0 0 0/0 0 0 0"), "8192 4096 2 0/0 0 0 0/0 0 0 0/0 0 0 0");
        QCOMPARE(asked("16384 8192 512 0/0 0 0 0/0 0 0 0/0 0 0 0"), "8192 4096 512 0/0 0 0 0/0 0 0 0/0 0 0 0");
        QCOMPARE(asked("32768 16384 512 0/0 0 0 0/0 0 0 0/0 0 0 0"), "8192 4096 512 0/0 0 0 0/0 0 0 0/0 0 0 0");
    }
};

TWENTY48_TEST(BitboardTest)
#include "bitboard_test.moc"
