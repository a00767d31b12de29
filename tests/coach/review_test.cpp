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

    static Verdict judged(const char* text, Direction direction, Spawn spawn)
    {
        const Board board = boardOf(text);
        Turn turn;
        turn.direction = direction;
        turn.spawns.add(spawn);
        return judge(shippedCoach(), Rules::classic(board.size()), board, turn);
    }

    static Verdict verdictWith(Grade grade, float loss, float luck = 0)
    {
        return {.grade = grade, .losses = {loss}, .outlook = 0.8F, .luck = luck};
    }

    /// Right is sure to end the game; left merges on.
    static constexpr const char* brink = "1024 512 256 128/256 128 64 32/128 64 32 16/16 4 4 32";

private slots:
    void endingTheGameNeedlesslyIsABlunder()
    {
        const Verdict verdict = judged(brink, Direction::Right, {{3, 0}, tileTwo});
        QCOMPARE(verdict.grade, Grade::Blunder);
        QCOMPARE(verdict.best, Direction::Left);
        QVERIFY(!verdict.losses[indexOf(Direction::Up)]);
        QCOMPARE(judged(brink, Direction::Left, {{3, 3}, tileTwo}).grade, Grade::Best);
    }

    void theNewTileChangesLuckAndNeverTheGrade()
    {
        const char* board = "1024 512 256 128/256 128 64 32/32 16 8 16/2 4 2 0";
        const Verdict lucky = judged(board, Direction::Right, {{3, 0}, tileTwo});
        const Verdict unlucky = judged(board, Direction::Right, {{3, 0}, tileFour});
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
            const Verdict verdict = judged(board, Direction::Right, {{boardOf(board).size().rows - 1, 0}, tileTwo});
            QCOMPARE(verdict.loss(), 0.F);
            QCOMPARE(verdict.grade, Grade::Best);
        }
    }

    void everyKindOfGameIsGradedWithinRange()
    {
        for (const Rules& rules : {Rules::classic({2, 2}), Rules::classic({3, 3}), Rules(), Rules::classic({8, 8}),
                                   Rules{.size = {}, .foursPercent = 50, .spawnCount = 3, .scoring = Scoring::Flat}}) {
            const Game game = randomGame(rules, Seed{1}, 12);
            const std::vector<Verdict> verdicts = verdictsOf(shippedCoach(), game);
            QCOMPARE(verdicts.size(), game.moveCount());
            for (std::size_t move = 0; move < verdicts.size(); ++move) {
                const Verdict& verdict = verdicts[move];
                QCOMPARE(verdict.played, game.turns()[move].direction);
                QVERIFY(canMove(game.positionAt(move).board, verdict.best));
                QVERIFY(verdict.loss() >= 0 && verdict.loss() <= 1);
                QVERIFY(verdict.outlook >= 0 && verdict.outlook <= 1 && std::abs(verdict.luck) <= 1);
            }
        }
    }

    void accuracyTellsTheCoachFromRandomPlay()
    {
        const auto accuracy = [](const Game& game) { return summarise(verdictsOf(shippedCoach(), game)).accuracy; };
        QVERIFY(accuracy(coachedGame(Rules(), Seed{1}, 40, Level::Normal)) >= 95);
        QVERIFY(accuracy(randomGame(Rules(), Seed{1}, 1000)) < 65);
    }

    void anEmptyGameHasNothingToBlame()
    {
        const Summary summary = summarise(verdictsOf(shippedCoach(), Game(Setup::dealt(Rules(), Seed{1}))));
        QCOMPARE(summary.accuracy, 100.0);
        QVERIFY(summary.turningPoints.empty());
    }

    void theFiveWeightiestEpisodesLead()
    {
        std::vector verdicts(1000, verdictWith(Grade::Best, 0));
        for (std::size_t slip = 1; slip <= 8; ++slip)
            verdicts[100 * slip] = verdictWith(Grade::Blunder, 0.2F + 0.05F * static_cast<float>(slip));
        verdicts[801] = verdictWith(Grade::Blunder, 0.58F);
        const std::vector<TurningPoint> expected{{800, false}, {700, false}, {600, false}, {500, false}, {400, false}};
        QVERIFY(summarise(verdicts).turningPoints == expected);
    }

    void badLuckIsToldFromBadPlay()
    {
        std::vector verdicts(100, verdictWith(Grade::Best, 0, -0.01F));
        verdicts[50].luck = -0.6F;
        const Summary summary = summarise(verdicts);
        QCOMPARE(summary.accuracy, 100.0);
        QCOMPARE(summary.luck, Luck::Bad);
        QVERIFY(summary.turningPoints == std::vector<TurningPoint>({{50, true}}));
    }
};

TWENTY48_TEST(ReviewTest)
#include "review_test.moc"
