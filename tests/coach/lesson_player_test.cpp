#include "engine/coach/core/simple_players.h"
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
        int wins = 0;
        for (int seed = 0; seed < games; ++seed) {
            Game game(Setup::dealt({}, static_cast<Seed>(seed)));
            while (!game.isOver() && !game.isWon())
                game.play(player.move(Bitboard::of(game.board())).value());
            wins += game.isWon() ? 1 : 0;
        }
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
};

TWENTY48_TEST(LessonPlayerTest)
#include "lesson_player_test.moc"
