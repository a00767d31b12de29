#include "engine/coach/evaluation/network.h"
#include "engine/coach/search/network_search.h"
#include "engine/move.h"
#include "tests/benchmarks/coach/new_game_value.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void everySizeAndRuleSetGetsALegalMove()
    {
        Random random(Seed{1});
        const Coach withoutWeights({});
        for (int sample = 0; sample < 60; ++sample) {
            const Rules rules{
                .size = randomSize(random), .foursPercent = random.below(101), .spawnCount = 1 + random.below(4)};
            // The exact solver has its own tests.
            if (rules.size.cellCount() <= 8)
                continue;
            const Board board = randomBoard(random, rules.size, sample % 2 == 0 ? 6 : Tile::maxRank);
            QVERIFY2(fitsBoard(withoutWeights.advise(board, rules, Level::Normal), board), toText(board).c_str());
        }
    }

    void anyFourByFourBoardGetsALegalMove()
    {
        Random random(Seed{2});
        for (int sample = 0; sample < 300; ++sample) {
            const Rules rules{.size = {}, .foursPercent = 50 * random.below(3)};
            const Board board = randomBoard(random, {}, 2 + random.below(Tile::maxRank - 1));
            const Level level = sample % 50 == 0 ? Level::Normal : Level::Fast;
            QVERIFY2(fitsBoard(shippedCoach().advise(board, rules, level), board), toText(board).c_str());
        }
    }

    void aStuckBoardGetsNoMove()
    {
        for (const char* text :
             {"2 4/4 2", "2 4 2/4 2 4/2 4 2", "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2", "2 4 2 4 2/4 2 4 2 4"}) {
            const Board board = boardOf(text);
            const Advice advice = shippedCoach().advise(board, Rules::classic(board.size()), Level::Deep);
            QVERIFY(!advice.move && fitsBoard(advice, board));
        }
    }

    void hugeTilesGetSoundAdvice_data()
    {
        QTest::addColumn<QByteArray>("text");
        // In each, right is legal and ends the game, and left does not.
        QTest::newRow("65536") << QByteArray("65536 32768 4096 512/256 128 64 32/128 64 32 16/16 4 4 32");
        QTest::newRow("2^48") << QByteArray("281474976710656 131072 65536 512/256 128 64 32/128 64 32 16/16 4 4 32");
        QTest::newRow("every tile") << QByteArray(
            "131072 65536 32768 16384/1024 2048 4096 8192/512 256 128 4/16 32 32 8");
    }

    void hugeTilesGetSoundAdvice()
    {
        QFETCH(QByteArray, text);
        const Board board = boardOf(text.toStdString());
        const Advice advice = shippedCoach().advise(board, Rules(), Level::Normal);
        QVERIFY(fitsBoard(advice, board));
        QVERIFY(!advice.exact);
        QCOMPARE(advice.move, Direction::Left);
    }

    void playGoesOnPast65536()
    {
        Game game(
            Setup::typed(boardOf("65536 32768 16384 8192/512 1024 2048 4096/512 0 0 0/0 0 0 2"), Rules(), Seed{1}));
        autoplay(game, playerOf(shippedCoach(), Rules(), Level::Fast), 400);
        QCOMPARE(game.board().topTile().value(), 131072U);
        QVERIFY(!game.isOver());
    }

    void theSummitNetworkTakesTheLastStretchOnly()
    {
        const Board last = boardOf("16384 8192 4096 2048/2 4 8 1024/0 0 0 2/0 0 0 0");
        QCOMPARE(summitViewOf(last)->kind, NetworkKind::Summit);
        QVERIFY(summitViewOf(rotated(last)));
        QVERIFY(summitViewOf(boardOf("65536 8192 4096 2048/2 4 8 1024/0 0 0 2/0 0 0 0")));
        QVERIFY(!summitViewOf(boardOf("16384 8192 4096 2048/2 4 8 512/0 0 0 2/0 0 0 0")));
        QVERIFY(!summitViewOf(boardOf("8192 4096 2048 1024/2 4 8 512/0 0 0 2/0 0 0 0")));
        QVERIFY(fitsBoard(shippedCoach().advise(last, Rules(), Level::Normal), last));
        QCOMPARE(shippedCoach().weightsState(), WeightsState::Loaded);
    }

    void bothCodePathsGiveTheSameValues()
    {
        const NetworkKind kind = NetworkKind::FourByFour;
        const Network network = Network::load(std::filesystem::path(shippedWeights) / fileNameOf(kind), kind);
        const Game game = coachedGame(Rules(), Seed{1}, 500);
        for (std::size_t move = 0; move < game.moveCount(); move += 25) {
            const auto valuesOn = [&](CodePath path) {
                return searchWithNetwork(network, Bitboard::of(game.positionAt(move).board), 10,
                                         {.minPlies = 3, .maxPlies = 3}, {}, path);
            };
            QVERIFY(valuesOn(CodePath::Portable) == valuesOn(fastestCodePath()));
        }
    }

    void theQuickestLevelWins() { QVERIFY(coachedGame(Rules(), Seed{1}, 1100).isWon()); }

    void valuesAreNearWhatPlayEarnsOnThreeByThree()
    {
        const Rules rules = Rules::classic({3, 3});
        constexpr double optimum = 5468.5;
        Results results;
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            results.add(coachedGame(rules, Seed{seed}, SIZE_MAX));
        QVERIFY(results.meanScore().value > 0.7 * optimum);
        const double promised = valueOfNewGame(shippedCoach(), rules, Level::Fast);
        QVERIFY(promised > 0.8 * optimum && promised < optimum);
    }

    void theHeuristicOutlastsRandomPlay()
    {
        const Rules rules = Rules::classic({3, 4});
        const Coach withoutWeights({});
        Game game(Setup::dealt(rules, Seed{1}));
        autoplay(game, playerOf(withoutWeights, rules, Level::Fast), 600);
        QVERIFY(game.moveCount() > 2 * randomGame(rules, Seed{1}, 600).moveCount());
    }

    void threeByFourHasANetworkEitherWayUp()
    {
        const Game game = coachedGame(Rules::classic({3, 4}), Seed{1}, 500);
        QCOMPARE(game.moveCount(), 500U);
        const Advice wide = shippedCoach().advise(game.board(), game.rules(), Level::Fast);
        const Advice tall = shippedCoach().advise(rotated(game.board()), Rules::classic({4, 3}), Level::Fast);
        QVERIFY(wide.trained && !wide.rough && tall.trained && fitsBoard(tall, rotated(game.board())));
        // A quarter turn clockwise takes Left to Up, and Up to Right.
        QVERIFY(std::abs(*std::ranges::max(wide.values) - *std::ranges::max(tall.values)) < 1);
        const std::array turned{Direction::Up, Direction::Down, Direction::Right, Direction::Left};
        QCOMPARE(tall.move, turned[indexOf(*wide.move)]);
    }
};

TWENTY48_TEST(AdviceTest)
#include "advice_test.moc"
