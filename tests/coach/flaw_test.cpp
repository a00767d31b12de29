#include "engine/coach/review/board_features.h"
#include "engine/coach/review/flaw.h"
#include "engine/move.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class FlawTest : public QObject {
    Q_OBJECT

    using Kind = Flaw::Kind;
    using enum Direction;

    static constexpr const char* openRow = "2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0";

    static Flaw flawIn(const char* text, Direction played, Direction better)
    {
        const Board board = boardOf(text);
        return flawOf(Rules::classic(board.size()), board, played, better);
    }

    static std::ptrdiff_t countOf(Tile tile, const Board& board) { return std::ranges::count(board.tiles(), tile); }

    static bool areNeighbours(Tile one, Tile other, Board board)
    {
        for (int quarter = 0; quarter < 4; ++quarter, board = rotated(board)) {
            for (int index = 0; index + 1 < board.size().cellCount(); ++index) {
                if ((index + 1) % board.size().cols != 0 && board.tiles()[index] == one &&
                    board.tiles()[index + 1] == other)
                    return true;
            }
        }
        return false;
    }

    /// What the flaw's sentence would claim, checked on the two boards with nothing but `slide`.
    static bool isTrue(const Flaw& flaw, const Board& before, const Board& played, const Board& better)
    {
        const Tile tile = flaw.tiles.empty() ? Tile() : flaw.tiles.front();
        const auto canMerge = [tile](const Board& board) {
            return countOf(tile, slide(board, Left).board) < countOf(tile, board) ||
                   countOf(tile, slide(board, Up).board) < countOf(tile, board) ||
                   countOf(tile.doubled(), slide(board, Left).board) != countOf(tile.doubled(), board) ||
                   countOf(tile.doubled(), slide(board, Up).board) != countOf(tile.doubled(), board);
        };
        switch (flaw.kind) {
        case Kind::EndsGame:
        case Kind::RisksEnd:
            return played.emptyCount() == 1 && flaw.amount > flaw.betterAmount;
        case Kind::LeavesCorner:
            return tile == before.topTile() && played[flaw.cells[0]] < tile && better[flaw.cells[0]] >= tile;
        case Kind::MissesCorner:
            return !topIsInCorner(played) && topIsInCorner(better) && tile == better.topTile();
        case Kind::MissesMerge:
            return flaw.cells.size() == 2 && before[flaw.cells[0]] == tile && before[flaw.cells[1]] == tile &&
                   countOf(tile.doubled(), better) > 0 && countOf(tile, played) >= 2;
        case Kind::BreaksPair:
            return canMerge(better) && !areNeighbours(tile, tile, played);
        case Kind::SplitsChain:
            return areNeighbours(tile, tile.doubled(), better) && !areNeighbours(tile, tile.doubled(), played);
        case Kind::WedgesTile:
            return areNeighbours(tile, flaw.tiles[1], played) && areNeighbours(tile, flaw.tiles[2], played);
        case Kind::CrowdsBoard:
            return better.emptyCount() - played.emptyCount() == flaw.amount;
        default:
            return flaw.marksPlaces() ||
                   std::ranges::none_of(flaw.cells, [&](Cell cell) { return before[cell].isEmpty(); });
        }
    }

private slots:
    void theAnchorRowIsTheHeavierEdge()
    {
        const Anchor row = anchorOf(boardOf(openRow)).value();
        QVERIFY(row.corner == Cell({3, 0}) && row.down == Down && row.home == Left && row.row.back() == Cell({3, 3}));
        const Anchor column = anchorOf(boardOf("0 2 4 64/0 0 0 32/0 0 0 0")).value();
        QVERIFY(column.down == Right && column.home == Up && column.row.size() == 3);
        QVERIFY(!anchorOf(boardOf("0 64 0/2 0 0/0 0 0")) && !anchorOf(boardOf("16 4 0/2 0 0/0 0 0")));
    }

    void slidingAlongAnOpenRowLeavesTheCorner()
    {
        const Flaw flaw = flawIn(openRow, Right, Down);
        QVERIFY(flaw.kind == Kind::LeavesCorner && flaw.habit() == Habit::LeavesCorner);
        QVERIFY(flaw.cells == std::vector<Cell>({{3, 0}}));
    }

    void aLiftNamesOnlyTheTilesThatMove()
    {
        const Flaw flaw = flawIn(openRow, Up, Down);
        QVERIFY(flaw.kind == Kind::LiftsRow && flaw.habit() == Habit::LiftsAnchorRow);
        QVERIFY(flaw.cells == std::vector<Cell>({{3, 1}, {3, 2}}));
        QCOMPARE(flaw.tiles.at(0).value(), 512U);
    }

    void eachKindOfFlawIsFound_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("tile");
        QTest::addColumn<int>("amount");
        const auto row = [](const char* text, const char* playedAndBetter, Kind kind, int tile = 0, int amount = 0) {
            QTest::newRow(text) << QByteArray(text) << QByteArray(playedAndBetter) << static_cast<int>(kind) << tile
                                << amount;
        };
        row("1024 512 256 128/256 128 64 32/128 64 32 16/16 4 4 32", "RL", Kind::EndsGame, 0, 100);
        row("1024 512 256 128/256 128 64 32/4 64 32 16/16 4 4 32", "RL", Kind::RisksEnd, 0, 90);
        row("512 64 16 8/128 32 8 16/0 0 0 0/0 8 16 32", "UL", Kind::RisksCorner, 512, 20);
        row("4 0 0 0/0 64 64 0/0 0 0 0/0 0 0 2", "UL", Kind::MissesMerge, 64);
        row("0 0 0 0/0 64 0 0/2 0 64 0/0 0 0 0", "LU", Kind::BreaksPair, 64);
        row("2 64 0 0/0 0 0 0/32 0 0 0/0 0 0 0", "UR", Kind::TrapsTile, 2);
        row("2 2 0 0/4 4 0 0/8 8 0 0/0 0 0 0", "DL", Kind::CrowdsBoard, 0, 3);
        row("0 128 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "DL", Kind::MissesCorner, 128);
        row("0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0", "LR", Kind::WorseLater);
        row("2 0/0 0", "LR", Kind::WorseLater);
    }

    void eachKindOfFlawIsFound()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, moves);
        const auto move = [](char letter) { return *std::ranges::find(allDirections, letter, letterOf); };
        const Flaw flaw = flawIn(text, move(moves[0]), move(moves[1]));
        QTEST(static_cast<int>(flaw.kind), "kind");
        QTEST(flaw.tiles.empty() ? 0 : static_cast<int>(flaw.tiles.front().value()), "tile");
        QTEST(flaw.amount, "amount");
    }

    void aHintIsExplainedByTheNextBestMove()
    {
        const Merit merit = meritOf({}, boardOf(openRow), Down, {std::nullopt, 0.99, 0.98, 1}).value();
        QVERIFY(merit.avoided.kind == Kind::LeavesCorner && !merit.costsCorner);
        QVERIFY(meritOf({}, boardOf(openRow), Right, {std::nullopt, 1, 0.98, 0.99}).value().costsCorner);
        QVERIFY(!meritOf(Rules::classic({2, 2}), boardOf("2 4/0 0"), Down, {}));
    }

    void everyFlawIsTrueOfItsBoard()
    {
        Random random(Seed{1});
        std::set<Kind> seen;
        for (int round = 0; round < 1500; ++round) {
            const Size size = round % 3 == 0 ? Size{3, 4} : Size{4, 4};
            const Game game =
                randomGame(Rules::classic(size), Seed{random.next()}, round % 2 == 0 ? 0 : 20 + random.below(100));
            const Board before =
                round % 2 == 0 ? randomBoard(random, size, 9) : game.positionAt(game.moveCount() - 1).board;
            const Direction played = allDirections[random.below(4)];
            const Direction better = allDirections[(indexOf(played) + 1 + random.below(3)) % 4];
            const Flaw flaw = flawOf(Rules::classic(size), before, played, better);
            seen.insert(flaw.kind);
            QVERIFY2(isTrue(flaw, before, slide(before, played).board, slide(before, better).board),
                     qPrintable(QString("%1, %2 for %3: kind %4")
                                    .arg(toText(before).c_str())
                                    .arg(letterOf(played))
                                    .arg(letterOf(better))
                                    .arg(static_cast<int>(flaw.kind))));
        }
        QVERIFY2(seen.size() >= 18, qPrintable(QString::number(seen.size())));
    }

    void habitsKeepTheirNames()
    {
        for (const char* name : {"no-corner", "leaves-corner", "lifts-anchor-row", "misses-merge", "traps-tile",
                                 "breaks-chain", "risks-end"})
            QCOMPARE(nameOf(findNamed(allHabits, name).value()), name);
    }
};

TWENTY48_TEST(FlawTest)
#include "flaw_test.moc"
