#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/game_endgames.h"
#include "engine/coach/hint.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class EndgameReviewTest : public QObject {
    Q_OBJECT

    /// Right builds 512 for certain, and moves the 64 to do so.
    static constexpr const char* lateBlock = "16384 8192 4096 256/2048 1024 512 128/64 32 16 4/2 8 2 2";

    QTemporaryDir m_cache;
    Coach m_coach{shippedWeights, pathIn(m_cache)};

    static Game gameOf(const char* start, Direction first)
    {
        Game game(Setup::typed(boardOf(start), Rules(), Seed{3}));
        game.play(first);
        return game;
    }

private slots:
    void initTestCase()
    {
        const Board board = boardOf(lateBlock);
        QVERIFY(m_coach.endgameTables().obtain({endgameOn(board, Rules()).value(), board}, coreCount()).solved);
    }

    void theEndgameIsThatOfTheSixLargestTiles_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* title, const char* text, const char* name) {
            QTest::newRow(title) << QByteArray(text) << name;
        };
        row("a chain is no wall", lateBlock, "block-10-512");
        row("nor in a snake", "16384 8192 4096 2048/128 256 512 1024/64 16 8 2/0 4 2 0", "snake-10-512");
        row("turned", "0 0 0 0/0 2 256 2048/0 0 512 4096/0 0 1024 8192", "block-10-256");
        row("t", "16384 8192 0 0/2048 512 2 4096/0 0 0 1024/0 0 0 0", "t-10-512");
        row("slid", "2 8192 4096 0/16384 1024 512 0/2048 0 0 0/0 0 0 0", "sliding-block-10-512");
        row("a pair", "16384 8192 4096 0/2048 1024 512 0/0 0 0 0/512 0 0 0", "");
        row("scattered", "8192 0 2048 1024/64 128 256 512/0 0 0 0/0 4096 0 0", "");
        row("the smallest is shut in", "512 8192 4096 0/2048 1024 16384 0/0 0 0 0/0 0 0 2", "");
        row("a short game", "4096 2048 1024 512/8 16 128 256/0 0 0 0/0 0 0 2", "");
    }

    void theEndgameIsThatOfTheSixLargestTiles()
    {
        QFETCH(QByteArray, text);
        const std::optional<Formation> found = endgameOn(boardOf(text.toStdString()), Rules());
        QTEST(found ? QString::fromStdString(readyFormationLike(*found).value().name()) : QString(), "name");
        QVERIFY(!endgameOn(boardOf(text.toStdString()), {.size = {}, .spawnCount = 2}));
    }

    void theMoveThatBuildsTheGoalIsNeverAccused()
    {
        QCOMPARE(verdictsOf(shippedCoach(), gameOf(lateBlock, Direction::Right)).front().grade, Grade::Best);
        const GradedMove right = verdictsOf(m_coach, gameOf(lateBlock, Direction::Right)).front();
        QVERIFY(right.byTable && !right.rough && right.grade == Grade::Best);
        const GradedMove left = verdictsOf(m_coach, gameOf(lateBlock, Direction::Left)).front();
        QVERIFY(left.byTable && left.grade == Grade::Blunder && left.best == Direction::Right);
        QVERIFY(std::abs(left.loss() - 0.905F) < 0.01F);
    }

    void theReviewHasTheAnalysisBoardsFigures()
    {
        Game game(Setup::typed(boardOf(lateBlock), Rules(), Seed{3}));
        autoplay(game, playerOf(m_coach, Rules(), Level::Deep), 5);
        const std::vector<GradedMove> verdicts = verdictsOf(m_coach, game);
        for (std::size_t move = 0; move < verdicts.size(); ++move) {
            const Board board = game.positionAt(move).board;
            const Advice shown = withEndgameTable(m_coach, m_coach.advise(board, Rules(), Level::Deep), board, Rules());
            QVERIFY(verdicts[move].byTable && verdicts[move].losses == lossesOf(shown));
        }
    }

    void anUnknownPriceIsNotGradedAndStaysOutOfTheAccuracy()
    {
        constexpr const char* text = "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2";
        for (const Coach* coach : {&shippedCoach(), static_cast<const Coach*>(&m_coach)}) {
            QVERIFY(!hintOn(*coach, boardOf(text), Rules()).knownPrices()[indexOf(Direction::Down)]);
            const GradedMove down = verdictsOf(*coach, gameOf(text, Direction::Down)).front();
            QCOMPARE(down.grade, Grade::Ungraded);
            const GradedMove slip{.grade = Grade::Inaccuracy, .losses = {0.05F, 0.F, 0.9F}};
            QCOMPARE(summarise(std::array{slip, down}).accuracy, summarise(std::array{slip}).accuracy);
        }
    }

    void aGameListsItsEndgameWithTheFitOfItsMoves()
    {
        Game game = gameOf(lateBlock, Direction::Left);
        autoplay(game, playerOf(m_coach, Rules(), Level::Deep), 2);
        const std::vector<GradedMove> graded = verdictsOf(m_coach, game);
        const PlayedEndgame played = endgamesIn(game, graded).at(0);
        QCOMPARE(std::pair(played.from, played.to), std::pair(std::size_t{0}, game.moveCount() - 1));
        QVERIFY(played.fit > 0.08 && played.fit < 0.105);

        QCOMPARE(firstToRegrade(m_coach, game, graded), graded.size());
        const std::vector<GradedMove> earlier = verdictsOf(shippedCoach(), game);
        QCOMPARE(firstToRegrade(m_coach, game, earlier), 0U);
        QCOMPARE(firstToRegrade(shippedCoach(), game, earlier), earlier.size());
    }
};

TWENTY48_TEST(EndgameReviewTest)
#include "endgame_review_test.moc"
