#include "engine/coach/core/advice.h"
#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/hint.h"
#include "engine/coach/review/grade.h"
#include "engine/coach/search/board_search.h"
#include "engine/move.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class ReviewTest : public QObject {
    Q_OBJECT

    static GradedMove judged(const char* text, Direction direction, Spawn spawn)
    {
        const Board board = boardOf(text);
        Turn turn;
        turn.direction = direction;
        turn.spawns.add(spawn);
        return judge(shippedCoach(), Rules::classic(board.size()), board, turn);
    }

    static Grade gradeOf(const Advice& advice, Direction move)
    {
        return gradedBy(Hint::ofStrongest(advice), move).grade;
    }

    /// For a choice between Left, which was played, and Right.
    static GradedMove verdictWith(Grade grade, float loss, float luck = 0)
    {
        return {.grade = grade, .losses = {loss, loss > 0 ? 0 : 0.1F}, .outlook = 0.8F, .luck = luck};
    }

    /// A long game with a blunder at move 800, whose outlook sinks over the last 50 moves.
    static std::vector<GradedMove> decliningGame()
    {
        std::vector verdicts(5000, verdictWith(Grade::Best, 0));
        verdicts[800] = verdictWith(Grade::Blunder, 0.9F);
        for (std::size_t left = 1; left <= 50; ++left)
            verdicts[verdicts.size() - left].outlook = 0.01F * static_cast<float>(left);
        return verdicts;
    }

    /// Tries every new tile and every move, with no shortcut.
    static double plainSurvival(const Board& afterstate, int moves)
    {
        if (moves == 0)
            return 1;
        double chance = 0;
        for (int cell = 0; cell < afterstate.size().cellCount(); ++cell) {
            if (!afterstate.tiles()[cell].isEmpty())
                continue;
            for (const Tile tile : {tileTwo, tileFour}) {
                Board board = afterstate;
                board.tiles()[cell] = tile;
                double best = 0;
                for (const Direction move : allDirections) {
                    if (best < 1 && canMove(board, move))
                        best = std::max(best, plainSurvival(slide(board, move).board, moves - 1));
                }
                chance += (tile == tileTwo ? 9 : 1) * best;
            }
        }
        return chance / (10 * afterstate.emptyCount());
    }

    /// The boards before the last few moves of some random 2x5 games, for which there is only the heuristic.
    static std::vector<Board> tightRoughBoards()
    {
        std::vector<Board> boards;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            const Game game = randomGame(Rules::classic({2, 5}), Seed{seed}, 1000);
            for (std::size_t back = 1; back <= 5; ++back)
                boards.push_back(game.positionAt(game.moveCount() - back).board);
        }
        return boards;
    }

    /// Right is sure to end the game; left merges on.
    static constexpr const char* brink = "1024 512 256 128/256 128 64 32/128 64 32 16/16 4 4 32";

private slots:
    void endingTheGameNeedlesslyIsABlunder()
    {
        const GradedMove verdict = judged(brink, Direction::Right, {{3, 0}, tileTwo});
        QCOMPARE(verdict.grade, Grade::Blunder);
        QCOMPARE(verdict.best, Direction::Left);
        QVERIFY(!verdict.losses[indexOf(Direction::Up)]);
        QCOMPARE(judged(brink, Direction::Left, {{3, 3}, tileTwo}).grade, Grade::Best);
    }

    void theNewTileChangesLuckAndNeverTheGrade()
    {
        const char* board = "1024 512 256 128/256 128 64 32/32 16 8 16/2 4 2 0";
        const GradedMove lucky = judged(board, Direction::Right, {{3, 0}, tileTwo});
        const GradedMove unlucky = judged(board, Direction::Right, {{3, 0}, tileFour});
        QCOMPARE(lucky.grade, unlucky.grade);
        QVERIFY(lucky.losses == unlucky.losses);
        QVERIFY(lucky.luck > 0 && unlucky.luck < 0);
    }

    void theOnlyMoveIsForced()
    {
        QCOMPARE(judged("2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0", Direction::Down, {{0, 0}, tileTwo}).grade,
                 Grade::Forced);
    }

    void nothingIsLostWhenEveryMoveLoses()
    {
        for (const char* board : {"8 16/32 0", "8 16 32 64/128 256 512 1024/8 16 32 64/128 256 512 0"}) {
            const GradedMove verdict = judged(board, Direction::Right, {{boardOf(board).size().rows - 1, 0}, tileTwo});
            QCOMPARE(verdict.loss(), 0.F);
            QCOMPARE(verdict.grade, Grade::Best);
        }
    }

    void everyKindOfGameIsGradedWithinRange()
    {
        for (const Rules& rules : {Rules::classic({2, 2}), Rules::classic({3, 3}), Rules(), Rules::classic({8, 8}),
                                   Rules{.size = {}, .foursPercent = 50, .spawnCount = 3, .scoring = Scoring::Flat}}) {
            const Game game = randomGame(rules, Seed{1}, 12);
            const std::vector<GradedMove> verdicts = verdictsOf(shippedCoach(), game);
            QCOMPARE(verdicts.size(), game.moveCount());
            for (std::size_t move = 0; move < verdicts.size(); ++move) {
                const GradedMove& verdict = verdicts[move];
                QCOMPARE(verdict.played, game.turns()[move].direction);
                QVERIFY(canMove(game.positionAt(move).board, verdict.best));
                QVERIFY(verdict.loss() >= 0 && verdict.loss() <= 1);
                QVERIFY(verdict.outlook >= 0 && verdict.outlook <= 1 && std::abs(verdict.luck) <= 1);
            }
        }
    }

    void theCoachsOwnPlayIsFaultless()
    {
        const Game game = coachedGame(Rules(), Seed{1}, 40, hintLevel(Rules()));
        QCOMPARE(summarise(verdictsOf(shippedCoach(), game)).accuracy, 100.0);
    }

    void randomPlayScoresNextToNothing()
    {
        constexpr int games = 8;
        double total = 0;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            Game game(Setup::dealt(Rules(), Seed{seed}));
            playRandomly(game, 1000, Seed{100 + seed});
            total += summarise(verdictsOf(shippedCoach(), game)).accuracy;
        }
        QVERIFY2(total / games < 15, qPrintable(QString::number(total / games)));
    }

    void aMoveCostsTheSameInHintAndReview()
    {
        for (const char* text :
             {"2 4 8/0 2 16", "16 8 8/128 32 2/64 256 2", "2 4 8 16 32/0 2 2 8 4", "128 64 8 2/4 16 4 0/2 0 2 0",
              "128 4 2/64 16 0/8 4 2/2 0 0", brink, "4096 2048 1024 2/512 256 16 4/2 8 4 0/0 2 0 0",
              "4096 2048 1024 512/4 16 32 128/2 8 4 0/0 2 0 0", "16384 8192 4096 2048/4 16 32 1024/2 8 4 0/0 2 0 0",
              "64 32 8 4 2/2 4 0 0 0/0 0 0 0 0/0 0 2 0 0/0 0 0 0 0"}) {
            Game game(Setup::typed(boardOf(text), Rules::classic(boardOf(text).size()), Seed{1}));
            const Hint hint = hintOn(shippedCoach(), game.board(), game.rules());
            QVERIFY2(game.play(*hint.move), text);
            const GradedMove verdict = verdictsOf(shippedCoach(), game).front();
            QVERIFY2(verdict.losses == hint.prices, text);
            QVERIFY2(verdict.grade == Grade::Best && verdict.rough == hint.strongest.rough, text);
        }
    }

    void survivalMatchesAPlainRecursion()
    {
        int uncertain = 0;
        for (const Board& board : tightRoughBoards()) {
            for (const Direction move : allDirections) {
                if (!canMove(board, move))
                    continue;
                const Board afterstate = slide(board, move).board;
                const double chance = plainSurvival(afterstate, 5);
                QVERIFY(std::abs(survivalChance(afterstate, Rules::classic(board.size())) - chance) < 1e-6);
                uncertain += chance > 0.01 && chance < 0.99 ? 1 : 0;
            }
        }
        QVERIFY(uncertain >= 10);
    }

    void aRoughBoardFlagsOnlyADemonstratedRisk()
    {
        int flagged = 0;
        for (const Board& board : tightRoughBoards()) {
            const Rules rules = Rules::classic(board.size());
            const Advice advice = shippedCoach().advise(board, rules, hintLevel(rules));
            QVERIFY(advice.rough);
            const auto survival = [&](Direction move) { return survivalChance(slide(board, move).board, rules); };
            for (const Direction move : allDirections) {
                const Grade grade = canMove(board, move) ? gradeOf(advice, move) : Grade::Forced;
                if (grade != Grade::Inaccuracy && grade != Grade::Mistake && grade != Grade::Blunder)
                    continue;
                ++flagged;
                QVERIFY(*lossesOf(advice)[indexOf(move)] <= 1 - survival(move) / survival(*advice.move) + 1e-6);
            }
        }
        QVERIFY(flagged > 0);
    }

    void aRoughOpinionAloneAccusesNothing()
    {
        const Board roomy = boardOf("64 32 8 4 2/0 0 2 0 0");
        const Advice opinion{.move = Direction::Left, .values = {100, 1, std::nullopt, 1}};
        const Advice advice = roughened(opinion, roomy, Rules::classic(roomy.size()));
        QCOMPARE(gradeOf(opinion, Direction::Down), Grade::Blunder);
        QCOMPARE(gradeOf(advice, Direction::Down), Grade::Ungraded);
    }

    void aSecondOpinionChoosesTheMoveAndLowersPrices()
    {
        const Advice first{.move = Direction::Left, .values = {1000, 500, 900, std::nullopt}};
        const Advice advice = withSecondOpinion(first, {0.1, 0.8, 0.4, std::nullopt});
        QCOMPARE(advice.move, Direction::Right);
        QCOMPARE(bestOf(advice.values), Direction::Right);
        const MoveLosses losses = lossesOf(advice);
        QVERIFY(*losses[0] < 1e-6F && *losses[1] == 0 && !losses[3]);
        QCOMPARE(*losses[2], 0.1F);
        QCOMPARE(*lossesOf(withSecondOpinion(first, {0.1, 0.8, 0.76, std::nullopt}))[2], 0.05F);
        QVERIFY(withSecondOpinion(first, {}).values == first.values);
    }

    void luckKeepsOneUnitWhereTheSolverTakesOver()
    {
        // The pair puts the board beyond the solver, and merging it brings the board back.
        const Board board = boardOf("1024 1024 256 128/2 64 4 2");
        const Rules rules = Rules::classic(board.size());
        QVERIFY(!shippedCoach().advise(board, rules, Level::Fast).exact);
        QVERIFY(shippedCoach().advise(boardOf("2048 256 128 2/2 64 4 2"), rules, Level::Fast).exact);
        const auto outlook = [&](const char* text) {
            return bestSlideValue(boardOf(text), [&](const Board& slid) { return heuristicOutlook(slid, rules); });
        };
        const double twoOverFour = outlook("2048 256 128 2/2 64 4 2") - outlook("2048 256 128 4/2 64 4 2");
        QVERIFY(std::abs(twoOverFour) > 0.01);
        const std::string text = toText(board);
        QVERIFY(std::abs(judged(text.c_str(), Direction::Left, {{0, 3}, tileTwo}).luck - 0.1 * twoOverFour) < 1e-5);
        QVERIFY(std::abs(judged(text.c_str(), Direction::Left, {{0, 3}, tileFour}).luck + 0.9 * twoOverFour) < 1e-5);
    }

    void aLateThreeByThreeBoardIsGradedExactly()
    {
#ifdef NDEBUG
        const char* board = "16 8 8/128 32 2/1024 256 2";
        const GradedMove left = judged(board, Direction::Left, {{0, 2}, tileTwo});
        QCOMPARE(left.grade, Grade::Best);
        QVERIFY(!left.rough);
        QVERIFY(std::abs(*left.losses[indexOf(Direction::Right)] - (1 - 306.0 / 342)) < 0.005);
#else
        QSKIP("The solve takes minutes without optimisation.");
#endif
    }

    void aGameIsLostInItsLastDecline()
    {
        std::vector<GradedMove> verdicts = decliningGame();
        verdicts[4949] = verdictWith(Grade::Mistake, 0.15F);
        const Summary summary = summarise(verdicts, Ending::Lost);
        QVERIFY(summary.lostAt == TurningPoint({4949, false}));
        QVERIFY(summary.turningPoints == std::vector<TurningPoint>({{4949, false}, {800, false}}));
        QVERIFY(!summarise(verdicts, Ending::Open).lostAt);
    }

    void aBlunderThatWasSurvivedDidNotLoseTheGame()
    {
        std::vector<GradedMove> verdicts = decliningGame();
        verdicts[4920] = verdictWith(Grade::Blunder, 0.9F);
        for (std::size_t move = 4921; move < 4950; ++move)
            verdicts[move].outlook = 0.7F;
        verdicts[4955].grade = Grade::Mistake;
        verdicts[4955].losses = {0.15F, 0};
        // Nor did the one that only hastened the end.
        verdicts.back().grade = Grade::Blunder;
        verdicts.back().losses = {1, 0};
        QVERIFY(summarise(verdicts, Ending::Lost).lostAt == TurningPoint({4955, false}));
    }

    void aDeclineWithoutAnErrorIsPutDownToATile()
    {
        std::vector<GradedMove> verdicts = decliningGame();
        verdicts[4949].luck = -0.2F;
        QVERIFY(summarise(verdicts, Ending::Lost).lostAt == TurningPoint({4949, true}));
    }

    void anEmptyGameHasNothingToBlame()
    {
        const Summary summary = summarise(verdictsOf(shippedCoach(), Game(Setup::dealt(Rules(), Seed{1}))));
        QCOMPARE(summary.accuracy, 100.0);
        QVERIFY(summary.turningPoints.empty());
    }

    void theThreeWeightiestEpisodesLead()
    {
        std::vector verdicts(1000, verdictWith(Grade::Best, 0));
        for (std::size_t slip = 1; slip <= 8; ++slip)
            verdicts[100 * slip] = verdictWith(Grade::Blunder, 0.2F + 0.05F * static_cast<float>(slip));
        verdicts[801] = verdictWith(Grade::Blunder, 0.58F);
        const std::vector<TurningPoint> expected{{800, false}, {700, false}, {600, false}};
        QVERIFY(summarise(verdicts).turningPoints == expected);
    }

    void badLuckIsToldFromBadPlay()
    {
        std::vector verdicts(100, verdictWith(Grade::Best, 0, -0.01F));
        verdicts[50].luck = -0.6F;
        const Summary summary = summarise(verdicts);
        QCOMPARE(summary.accuracy, 100.0);
        QCOMPARE(summary.luck, Luck::Bad);
        QVERIFY(summary.turningPoints.empty());
    }
};

TWENTY48_TEST(ReviewTest)
#include "review_test.moc"
