#include "engine/coach/search/block_player.h"
#include "engine/move.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class BlockTest : public QObject {
    Q_OBJECT

    static Bitboard bitsOf(const char* text) { return Bitboard::of(boardOf(text)); }

    static Game hintedGame(const char* text, std::size_t moves)
    {
        Game game(Setup::typed(boardOf(text), Rules(), Seed{1}));
        autoplay(game, playerOf(shippedCoach(), Rules(), hintLevel(Rules())), moves);
        return game;
    }

private slots:
    void tilesOutOfPlaceAreCountedInAnyCorner()
    {
        for (const auto& [text, astray] : {std::pair{"8192 2048 1024 2/256 128 8 0/0 0 0 0/0 0 0 0", 0},
                                           std::pair{"8192 2048 1024 256/2 4 8 0/0 0 0 0/0 0 0 0", 1},
                                           std::pair{"8192 2048 256 2/256 4 8 0/0 0 0 0/0 0 0 0", 1},
                                           std::pair{"2 8192 2048 1024/0 0 0 0/0 0 0 0/0 0 0 0", 2}}) {
            for (const Bitboard image : Block::symmetries(bitsOf(text)))
                QCOMPARE(Block::misplaced(image), astray);
        }
    }

    void theNetworkSeesOnlyTheOrderOfTheLargestTiles()
    {
        QCOMPARE(Block::viewOf(bitsOf("16384 4096 4096 2/512 128 0 0/0 0 0 0/0 0 0 0")),
                 bitsOf("2048 1024 1024 2/512 128 0 0/0 0 0 0/0 0 0 0"));
        QCOMPARE(Block::viewOf(bitsOf("32768 2048 256 2/0 0 0 0/0 0 0 0/0 0 0 0")),
                 bitsOf("2048 1024 256 2/0 0 0 0/0 0 0 0/0 0 0 0"));
    }

    void aTableCoversOnlyItsOwnWalls()
    {
        const auto coveredBy = [](const char* text) {
            const auto found = std::ranges::find_if(shippedEndgames(), [&](const ShippedEndgame& subject) {
                return subject.endgame.size == boardOf(text).size() && subject.viewOf(bitsOf(text));
            });
            return found == shippedEndgames().end() ? "none" : std::string(found->name);
        };
        QCOMPARE(coveredBy("16384 8192 4096 2/2048 1024 512 0/256 0 0 0/0 0 0 0"), "10-512");
        QCOMPARE(coveredBy("16384 8192 4096 2/2048 1024 256 0/0 0 0 0/0 0 0 0"), "11-512-last");
        QCOMPARE(coveredBy("16384 8192 4096 2/2048 512 256 0/0 0 0 0/0 0 0 0"), "11-512");
        QCOMPARE(coveredBy("16384 8192 4096 2/2048 256 128 0/0 0 0 0/0 0 0 0"), "11-256");
        QCOMPARE(coveredBy("16384 8192 4096 2/2048 128 4 0/0 0 0 0/0 0 0 0"), "11-128");
        QCOMPARE(coveredBy("16384 8192 4096 2/2048 64 4 0/0 0 0 0/0 0 0 0"), "12-128");
        QCOMPARE(coveredBy("2048 1024 512 2/256 4 0 0/0 0 0 0"), "9-512");
        QCOMPARE(coveredBy("2048 1024 256 2/64 4 0 0/0 0 0 0"), "9-256");
        QCOMPARE(coveredBy("16384 8192 4096 2/256 256 4 0/0 0 0 0/0 0 0 0"), "none");
        QCOMPARE(coveredBy("16384 8192 4096 2048/2 4 8 1024/0 0 0 0/0 0 0 0"), "none");
    }

    void valuesTurnBackWithTheBoard()
    {
        const Bitboard board = bitsOf("2 2 4 8/4 16 0 8/32 0 2 0/0 64 0 128");
        const auto fingerprints = [](Bitboard image) {
            MoveValues values;
            for (std::size_t move = 0; move < values.size(); ++move)
                values[move] = std::ranges::min(Block::symmetries(Block::slides(image).boards[move])).bits % 1'000'003;
            return values;
        };
        const auto images = Block::symmetries(board);
        for (std::size_t symmetry = 0; symmetry < images.size(); ++symmetry)
            QVERIFY(turnedBack(fingerprints(images[symmetry]), symmetry) == fingerprints(board));
    }

    void aLateBoardIsPlayedAsABlockUnlessItIsASnake()
    {
        for (const auto& [text, suits] : {std::pair{"4096 8 2 0/2 0 0 0/0 0 0 0/0 0 0 0", true},
                                          {"4096 2048 512 2/256 128 4 0/0 0 0 0/0 0 0 0", true},
                                          {"8192 2048 512 2/4096 1024 4 0/0 0 0 0/0 0 0 0", true},
                                          {"2048 1024 512 2/256 128 4 0/0 0 0 0/0 0 0 0", false},
                                          {"4096 2048 512 128/2 4 8 16/0 0 0 0/0 0 0 0", false},
                                          {"4096 2048 8 2/1024 512 4 0/0 0 0 0/0 0 0 0", true},
                                          {"2 4096 8 256/1024 4 512 0/0 0 0 0/0 0 0 0", true}}) {
            for (const Bitboard image : Block::symmetries(bitsOf(text)))
                QVERIFY2(suitsBlock(image) == suits, text);
        }
    }

    void hintsKeepABlockInAnyCorner()
    {
        const Game played = hintedGame("0 0 0 2/0 0 2 4/0 8 1024 2048/2 4096 8192 16384", 150);
        QCOMPARE(played.moveCount(), 150U);
        for (const Cell cell : {Cell{3, 3}, Cell{3, 2}, Cell{3, 1}, Cell{2, 3}, Cell{2, 2}})
            QCOMPARE(played.board()[cell], played.setup().start.board[cell]);
    }

    void aNetworkThatIsOutOfItsDepthExcusesNoMove()
    {
        const Board board = boardOf("16384 8192 4096 2/2048 1024 256 4/32 16 4 0/2 0 0 0");
        const Advice advice = shippedCoach().advise(board, Rules(), hintLevel(Rules()));
        QCOMPARE(advice.move, Direction::Right);
        QVERIFY(advice.rough && advice.bases[indexOf(Direction::Down)] == Basis::Nothing);
    }

    void aBlockThatWasForcedApartIsMended()
    {
        int mended = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Game game(Setup::typed(boardOf("2 16384 8192 4096/2048 8 4 2/4 2 0 0/0 0 0 0"), Rules(), Seed{seed}));
            const auto isMended = [&] { return Block::misplaced(Bitboard::of(game.board())) == 0; };
            while (!isMended() && !game.isOver() && game.moveCount() < 150)
                game.play(*shippedCoach().advise(game.board(), Rules(), Level::Deep).move);
            mended += isMended() ? 1 : 0;
        }
        QVERIFY(mended >= 7);
    }

    void hintsKeepASnake()
    {
        const Game played = hintedGame("8192 4096 2048 1024/2 4 16 32/0 0 2 4/0 0 0 0", 40);
        QCOMPARE(played.moveCount(), 40U);
        for (int col = 0; col < 4; ++col)
            QCOMPARE((played.board()[{0, col}]), (played.setup().start.board[{0, col}]));
    }

    void theLastEndgameIsMostlyWon()
    {
        DataFiles files(shippedWeights);
        Random random(Seed{1});
        int wins = 0;
        for (int attempt = 0; attempt < 12; ++attempt) {
            Bitboard board = bitsOf("16384 8192 4096 2/2048 1024 512 0/256 128 8 2/4 2 0 0");
            while (const std::optional<Direction> move = bestOf(*searchForBlock(files, board, 10, Level::Deep))) {
                board = Block::spawn(Block::slides(board).boards[indexOf(*move)], random);
                // From here the merges only free cells.
                if ((board.ranksPresent() >> 7 & 7) == 0) {
                    ++wins;
                    break;
                }
            }
        }
        QVERIFY(wins >= 6);
    }
};

TWENTY48_TEST(BlockTest)
#include "block_test.moc"
