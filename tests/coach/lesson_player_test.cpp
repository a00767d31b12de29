#include "engine/coach/core/lesson_player.h"
#include "engine/move.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class LessonPlayerTest : public QObject {
    Q_OBJECT

    const LessonPlayer m_player;

    static int winsOf(const LessonPlayer& player, int games)
    {
        Random random(Seed{1});
        int wins = 0;
        for (int game = 0; game < games; ++game)
            wins += player.playOn(Grid<4, 4>::spawn({}, random), Rules().goal, random).reached ? 1 : 0;
        return wins;
    }

private slots:
    void theAdviceWinsMostGamesAndMergingAloneDoesNot()
    {
        QVERIFY(winsOf(m_player, 100) >= 65);
        std::vector<LessonRule> allButMerging(allLessonRules.begin(), allLessonRules.end());
        std::erase_if(allButMerging,
                      [](LessonRule rule) { return rule == LessonRule::Merge || rule == LessonRule::LineUpPairs; });
        QVERIFY(winsOf(LessonPlayer(allButMerging), 100) <= 25);
    }

    void itMovesLegallyAndLiftsItsRowOnlyInNeed()
    {
        Random random(Seed{2});
        for (int game = 0; game < 5; ++game) {
            Bitboard bits = Grid<4, 4>::deal(random);
            while (const std::optional<Direction> move = m_player.move(bits)) {
                const Board board = bits.toBoard({});
                QVERIFY(canMove(board, *move));
                const auto choices =
                    std::ranges::count_if(allDirections, [&](auto way) { return canMove(board, way); });
                QVERIFY(*move != Direction::Down || choices == 1 || board.emptyCount() <= 2);
                bits = Grid<4, 4>::spawn(Bitboard::of(slide(board, *move).board), random);
            }
            QVERIFY(isStuck(bits.toBoard({})));
        }
    }

    void itTakesUpAnyCornerAndEitherWall()
    {
        const Bitboard upright = Bitboard::of(boardOf("1024 512 128 0/16 8 4 2/4 2 0 0/2 0 0 0"));
        for (const Bitboard view : Grid<4, 4>::symmetries(upright))
            QCOMPARE((Grid<4, 4>::symmetries(view)[m_player.uprightView(view)].bits), upright.bits);
    }

    void aTrialSeesTheCornerGivenAway()
    {
        const Board board = boardOf("2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0");
        const TrialGames trial = tryBoth({}, board, Direction::Right, Direction::Down).value();
        QCOMPARE(trial.goal.value(), 2048U);
        QVERIFY(trial.isClear());
        QVERIFY(trial.afterBetter > 0.7);
        QVERIFY(!(TrialGames{trial.goal, trial.games, trial.afterBetter, trial.afterPlayed}.isClear()));
    }

    void aTrialRepeatsAndKnowsSureEnds()
    {
        const Board board = boardOf("2 4 2 4/4 2 4 2/64 32 16 8/64 8 32 32");
        const TrialGames trial = tryBoth({}, board, Direction::Left, Direction::Down).value();
        QCOMPARE(trial.afterBetter, 1);
        QVERIFY(tryBoth({}, board, Direction::Left, Direction::Down) == trial);
        const Board doomed = boardOf("32 64 32 0/16 8 128 16/8 16 32 64/4 8 16 512");
        QCOMPARE(tryBoth({}, doomed, Direction::Right, Direction::Up)->afterPlayed, 0);
    }

    void aSmallLeadIsNotClear()
    {
        QVERIFY(!(TrialGames{tileFour, 100, 0.50, 0.60}.isClear()));
        QVERIFY((TrialGames{tileFour, 1000, 0.50, 0.60}.isClear()));
        QVERIFY(!(TrialGames{tileFour, 1000, 0, 0}.isClear()));
        QVERIFY(!TrialGames().isClear());
    }

    void thereIsNoTrialOfWhatTheLessonPlayerCannotPlay()
    {
        const Board board = boardOf("0 0 0 0/0 2 0 0/0 0 0 0/64 0 0 0");
        const auto isTried = [](const Rules& rules, const Board& before, const std::stop_token& stop = {}) {
            return tryBoth(rules, before, Direction::Right, Direction::Down, stop).has_value();
        };
        QVERIFY(isTried({.size = {}, .scoring = Scoring::Flat}, board));
        QVERIFY(!isTried({.size = {}, .foursPercent = 0}, board));
        QVERIFY(!isTried({.size = {}, .spawnCount = 2}, board));
        QVERIFY(!isTried(Rules::classic({3, 3}), boardOf("0 2 0/0 0 0/64 0 0")));
        QVERIFY(!isTried({}, boardOf("0 0 0 0/0 2 0 0/0 0 0 0/32768 0 0 0")));
        QVERIFY(!isTried({}, boardOf("0 0 0 0/0 0 0 0/0 0 0 0/64 0 0 0")));
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(!isTried({}, board, stopped.get_token()));
    }
};

TWENTY48_TEST(LessonPlayerTest)
#include "lesson_player_test.moc"
