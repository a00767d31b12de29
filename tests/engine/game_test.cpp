#include "engine/game.h"
#include "engine/input_error.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;

class GameTest : public QObject {
    Q_OBJECT

    static Game typed(std::string_view board) { return Game(Setup::typed(boardOf(board), {}, Seed{1})); }

private slots:
    void aBlockedMoveChangesNothing()
    {
        Game game = typed("2 0/4 0");
        QVERIFY(!game.play(Direction::Left));
        QCOMPARE(toText(game.board()), "2 0/4 0");
        QCOMPARE(game.moveCount(), 0U);
    }

    void aWonGameGoesOnUntilNoMoveIsLeft()
    {
        Game game = typed("1024 1024 0/0 0 0/0 0 0");
        QVERIFY(!game.isWon());
        QCOMPARE(game.play(Direction::Left)->gained, Score(2048));
        QVERIFY(game.isWon() && !game.isOver());
        playRandomly(game, 10'000);
        QVERIFY(game.isWon() && game.isOver());
    }

    void undoAndRedoRetraceEveryStep()
    {
        Game game = randomGame({}, Seed{3}, 10'000);
        const Game finished = game;
        for (std::size_t move = finished.moveCount(); move-- > 0;) {
            QVERIFY(game.undo() == finished.stepAt(move));
            QVERIFY((Position{game.board(), game.score()}) == finished.positionAt(move));
        }
        QVERIFY(!game.undo());
        while (game.canRedo())
            game.redo();
        QVERIFY(game.board() == finished.board() && game.isOver());
    }

    void undoCannotRerollATile()
    {
        Game game(Setup::dealt({}, Seed{2048}));
        const Board first = game.play(Direction::Left)->after;
        game.undo();
        game.play(Direction::Down);
        QVERIFY(!game.canRedo());
        game.undo();
        QVERIFY(game.play(Direction::Left)->after == first);
    }

    void theUnaidedScoreStopsAtTheFirstHelp()
    {
        const std::array<void (*)(Game&), 3> helps{[](Game& game) { game.undo(); }, [](Game& game) { game.noteHint(); },
                                                   [](Game& game) { game.noteAutoplay(); }};
        for (const auto help : helps) {
            Game game = randomGame({}, Seed{4}, 30);
            const Score unaided = game.score();
            help(game);
            playRandomly(game, 30);
            QCOMPARE(game.facts().unaidedScore, unaided);
            QVERIFY(game.facts().assisted() && game.facts().peakScore > unaided);
        }
    }

    void aStrictGameHasNoUndo()
    {
        Setup setup = Setup::dealt({}, Seed{1});
        setup.strict = true;
        Game game(setup);
        playRandomly(game, 3);
        QVERIFY(!game.undo());
        QCOMPARE(game.moveCount(), 3U);
    }

    void seeksAgreeWithPlayAcrossCheckpoints()
    {
        Game game(Setup::dealt(Rules::classic({8, 8}), Seed{5}));
        std::vector<Position> seen{game.setup().start};
        for (std::uint64_t move = 0; move < 600; ++move) {
            playRandomly(game, 1, Seed{move});
            seen.push_back({game.board(), game.score()});
        }
        for (const std::size_t move : {0, 1, 255, 256, 257, 511, 512, 600})
            QVERIFY(game.positionAt(move) == seen[move]);

        // Another line from before a checkpoint must replace it.
        game.seek(250);
        playRandomly(game, 20, Seed{999});
        QVERIFY(game.positionAt(game.moveCount()).board == game.board());
    }

    void aBranchLeavesTheOriginalWhole()
    {
        const Game original = randomGame({}, Seed{6}, 50);
        Game branch = original.branchAt(20, Seed{7});
        QVERIFY(branch.board() == original.positionAt(20).board);
        QCOMPARE(branch.setup().origin, Origin::Branch);
        playRandomly(branch, 5, Seed{9});
        QCOMPARE(original.moveCount(), 50U);
    }

    void aTurnThatBreaksTheRulesIsRefused()
    {
        Game game = typed("0 2/0 0");
        Turn onATile{Direction::Left, {}, {}};
        onATile.spawns.add({{0, 0}, tileTwo});
        QVERIFY_THROWS_EXCEPTION(InputError, game.append(onATile));
        QVERIFY_THROWS_EXCEPTION(InputError, game.append({Direction::Right, {}, {}}));
        QCOMPARE(toText(game.board()), "0 2/0 0");
    }

    void rulesOutOfRangeAreRefused()
    {
        for (const Rules& rules : {Rules{.size = {1, 4}}, Rules{.size = {4, 9}}, Rules{.size = {}, .foursPercent = 101},
                                   Rules{.size = {}, .spawnCount = 0}, Rules{.size = {}, .spawnCount = 5}})
            QVERIFY_THROWS_EXCEPTION(InputError, rules.validate());
    }
};

TWENTY48_TEST(GameTest)
#include "game_test.moc"
