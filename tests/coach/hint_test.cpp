#include "engine/coach/hint.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/review/flaw.h"
#include "engine/move.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class HintTest : public QObject {
    Q_OBJECT

    /// From the games of someone who builds in a corner.
    static std::vector<Board> learnersBoards()
    {
        std::vector<Board> boards;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const bench::Person person{bench::Style::Snake, 1, 2};
            const Game game = bench::gameOf(person.player({}, Seed{seed}), {}, Seed{seed});
            for (std::size_t move = 40; move < game.moveCount(); move += 6)
                boards.push_back(game.positionAt(move).board);
        }
        return boards;
    }

private slots:
    void aHintKeepsTheCornerMoreOftenThanTheStrongestMoveOrSaysWhyNot()
    {
        int boards = 0;
        int byHint = 0;
        int byStrongest = 0;
        for (const Board& board : learnersBoards()) {
            const auto keeps = [&](Direction move) { return canMove(board, move) && keepsCorner(board, move); };
            if (board.emptyCount() <= 2 || !anchorOf(board) || std::ranges::none_of(allDirections, keeps))
                continue;
            const Hint hint = hintOn(shippedCoach(), board, {});
            ++boards;
            byHint += keeps(*hint.move) ? 0 : 1;
            byStrongest += keeps(*hint.strongest.move) ? 0 : 1;
            QVERIFY(keeps(*hint.move) || meritOf({}, board, *hint.move, hint.ranking).value().costsCorner);
        }
        QVERIFY2(boards > 100 && byHint * 50 < boards && byStrongest * 20 > boards,
                 qPrintable(QString("%1 and %2 of %3").arg(byHint).arg(byStrongest).arg(boards)));
    }

    void everyCornerAndEdgeIsServedAlike()
    {
        const Board board = boardOf("0 0 2 0/2 4 0 0/32 16 8 2/512 256 64 4");
        const MoveValues upright = outlooksOn(shippedCoach(), board, {});
        for (std::size_t corner = 0; corner < 8; ++corner) {
            const Board turned = Grid<4, 4>::symmetries(Bitboard::of(board))[corner].toBoard({});
            const MoveValues outlooks = outlooksOn(shippedCoach(), turned, {});
            for (const Direction move : allDirections)
                QVERIFY(std::abs(*outlooks[indexOf(imageOf(move, corner))] - *upright[indexOf(move)]) < 1e-6);
        }
    }

    void aReviewMarksNeitherTheHintNorTheStrongestMove()
    {
        int differing = 0;
        for (const Board& board : learnersBoards()) {
            const Hint hint = hintOn(shippedCoach(), board, {});
            differing += hint.move != hint.strongest.move ? 1 : 0;
            for (const Direction move : {*hint.move, *hint.strongest.move}) {
                const GradedMove graded = gradedBy(hint, move);
                QVERIFY2(graded.best == move && graded.loss() == 0, toText(board).c_str());
            }
        }
        QVERIFY(differing > 10);
    }

    void exactBoardsAndStrongFormationsKeepTheStrongestMove()
    {
        for (const char* text : {"2 4 8/0 2 16", "4096 2048 1024 2/512 256 16 4/2 8 4 0/0 2 0 0"}) {
            const Board board = boardOf(text);
            const Hint hint = hintOn(shippedCoach(), board, Rules::classic(board.size()));
            QVERIFY2(hint.move == hint.strongest.move && hint.ranking == hint.strongest.values, text);
        }
    }

    void nothingSoftensALargeExactLoss()
    {
        const Advice fewPoints{.move = Direction::Left, .values = {26, 20}, .exact = true};
        const Board board = boardOf("1024 256 2/128 32 2/16 8 8");
        const Hint hint = hintFrom(shippedCoach(), fewPoints, board, Rules::classic(board.size()));
        QCOMPARE(gradedBy(hint, Direction::Right).grade, Grade::Mistake);
    }
};

TWENTY48_TEST(HintTest)
#include "hint_test.moc"
