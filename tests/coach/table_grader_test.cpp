#include "engine/coach/table_grader.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class TableGraderTest : public QObject {
    Q_OBJECT

    /// Seven free cells, whose table takes no time.
    static constexpr const char* sevenFree = "16384 8192 4096 2048/128 256 512 1024/64 16 8 2/0 4 2 0";

    /// The coach's moves, but for every second, which is another that keeps the walls.
    static Game gameWithSlips()
    {
        const Board start = boardOf(sevenFree);
        const Formation formation(start, Tile::fromRank(6));
        Game game(Setup::typed(start, Rules(), Seed{3}));
        while (game.moveCount() < 24 && !game.isOver()) {
            const Direction best = *shippedCoach().advise(game.board(), game.rules(), Level::Deep).move;
            Direction move = best;
            for (const Direction slip : allDirections) {
                if (game.moveCount() % 2 == 0 && slip != best && formation.isOn(game.board()) &&
                    formation.allows(game.board(), slip))
                    move = slip;
            }
            game.play(move);
        }
        return game;
    }

    Game m_game = Game(Setup::dealt(Rules(), Seed{1}));
    /// By a coach with no cache.
    std::vector<GradedMove> m_verdicts;

private slots:
    void initTestCase()
    {
        m_game = gameWithSlips();
        m_verdicts = verdictsOf(shippedCoach(), m_game);
    }

    void findsOnlyWallsThatHold_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("goal");
        const auto row = [](const char* name, const char* text, int goal) {
            QTest::newRow(name) << QByteArray(text) << goal;
        };
        row("the most walls", sevenFree, 64);
        row("a stray 64 is no wall", "16384 8192 4096 2048/128 256 512 1024/2 0 0 0/0 64 0 0", 128);
        row("nor is a pair", "8192 4096 2048 1024/64 128 256 512/64 0 0 0/0 0 0 0", 128);
        row("a block, turned", "0 0 0 0/0 2 128 1024/0 0 256 2048/0 0 512 4096", 128);
        row("too long a solve", "8192 4096 2048 1024/0 2 256 512/0 0 0 0/0 0 0 0", 0);
        row("scattered", "8192 0 2048 1024/64 128 256 512/0 0 0 0/0 4096 0 0", 0);
        row("a short game", "1024 512 256 128/8 16 32 64/0 0 0 0/0 0 0 2", 0);
    }

    void findsOnlyWallsThatHold()
    {
        QFETCH(QByteArray, text);
        const std::optional<Formation> found = reviewedFormationOn(boardOf(text.toStdString()), Rules());
        QTEST(found ? static_cast<int>(found->goal().value()) : 0, "goal");
        QVERIFY(!reviewedFormationOn(boardOf(text.toStdString()), {.size = {}, .spawnCount = 2}));
    }

    void aCoveredMoveCostsItsShareOfTheChance()
    {
        const EndgamePlan plan({boardOf(sevenFree), Tile::fromRank(6)}, boardOf(sevenFree));
        const std::shared_ptr<const SolvedEndgame> solved = EndgameTables::solve(plan, 1);
        int flagged = 0;
        for (std::size_t move = 0; move < m_verdicts.size(); ++move) {
            const Board before = m_game.positionAt(move).board;
            const GradedMove& verdict = m_verdicts[move];
            if (!verdict.byTable) {
                QVERIFY(verdict == judge(shippedCoach(), m_game.rules(), before, m_game.turns()[move]));
            } else if (const std::optional<MoveValues> chances = solved->chancesFrom(plan.formation, before)) {
                QVERIFY(std::abs(1 - verdict.loss() -
                                 *(*chances)[indexOf(verdict.played)] / *std::ranges::max(*chances)) < 1e-6);
                flagged += isFlagged(verdict.grade) ? 1 : 0;
            }
        }
        QVERIFY(flagged > 0);
    }

    void aMoveThatShiftsAWallIsNotPricedAsATotalLoss()
    {
        const Board board = boardOf(sevenFree);
        Game game(Setup::typed(board, Rules(), Seed{3}));
        game.play(shippedCoach().advise(board, game.rules(), Level::Deep).move == Direction::Left ? Direction::Right
                                                                                                  : Direction::Left);
        const GradedMove byTable = verdictsOf(shippedCoach(), game).front();
        const GradedMove byCoach = judge(shippedCoach(), game.rules(), board, game.turns().front());
        QVERIFY(byTable.byTable);
        const float worstAllowed = std::max(byTable.losses[indexOf(Direction::Left)].value_or(0),
                                            byTable.losses[indexOf(Direction::Right)].value_or(0));
        QCOMPARE(byTable.losses[indexOf(Direction::Down)].value(),
                 std::max(byCoach.losses[indexOf(Direction::Down)].value(), worstAllowed));
        QVERIFY(byTable.losses[indexOf(Direction::Down)] < 1);
    }

    void neitherTheCacheNorWhereAReviewResumesChangesAGrade()
    {
        const QTemporaryDir folder;
        const Coach coach(shippedWeights, pathIn(folder));
        constexpr std::size_t resumed = 5;
        QVERIFY(std::ranges::equal(
            review(coach, m_game.rules(), m_game.positionAt(resumed).board, m_game.turns().subspan(resumed)),
            std::span(m_verdicts).subspan(resumed)));
        QVERIFY(coach.endgameTables().cachedBytes() > 0);
        QVERIFY(verdictsOf(coach, m_game) == m_verdicts);
    }
};

TWENTY48_TEST(TableGraderTest)
#include "table_grader_test.moc"
