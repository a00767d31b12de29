#include "engine/coach/review.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class ExplainTest : public QObject {
    Q_OBJECT

    static void check(const char* text, Direction played, Direction better, Cause cause, std::uint64_t tile = 0,
                      int amount = 0)
    {
        const Board board = boardOf(text);
        const Reason reason = explain(Rules::classic(board.size()), board, played, better);
        QCOMPARE(static_cast<int>(reason.cause), static_cast<int>(cause));
        QCOMPARE(reason.tile.value(), tile);
        QCOMPARE(reason.amount, amount);
    }

    using enum Direction;

private slots:
    void endsGame() { check("1024 512 256 128/256 128 64 32/128 64 32 16/16 4 4 32", Right, Left, Cause::EndsGame); }
    void risksEnd()
    {
        check("1024 512 256 128/256 128 64 32/4 64 32 16/16 4 4 32", Right, Left, Cause::RisksEnd, 0, 90);
    }
    void leavesCorner() { check("512 64 8 0/4 2 0 0/0 0 0 0/0 0 0 2", Down, Left, Cause::LeavesCorner, 512); }
    void risksCorner() { check("512 64 16 8/128 32 8 16/0 0 0 0/0 8 16 32", Up, Left, Cause::RisksCorner, 512); }
    void missesMerge() { check("4 0 0 0/0 64 64 0/0 0 0 0/0 0 0 2", Up, Left, Cause::MissesMerge, 128); }
    void breaksPair() { check("0 0 0 0/0 64 0 0/2 0 64 0/0 0 0 0", Left, Up, Cause::BreaksPair, 64); }
    void trapsTile() { check("2 64 0 0/0 0 0 0/32 0 0 0/0 0 0 0", Up, Right, Cause::TrapsTile, 2); }
    void crowdsBoard() { check("2 2 0 0/4 4 0 0/8 8 0 0/0 0 0 0", Down, Left, Cause::CrowdsBoard, 0, 3); }
    void breaksOrder() { check("0 128 0 0/0 0 0 0/0 0 0 0/0 0 0 0", Down, Left, Cause::BreaksOrder); }
    void nothingShowsYet() { check("0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0", Left, Right, Cause::WorseLater); }
    void aBlockedMoveHasNoReason() { check("2 0/0 0", Left, Right, Cause::WorseLater); }
};

TWENTY48_TEST(ExplainTest)
#include "explain_test.moc"
