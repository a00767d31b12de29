#include "engine/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "ui/board/accessible_board.h"
#include "ui/board/board_view.h"

#include <QAccessible>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class AccessibleBoardTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardIsATableThatFollowsTheGame()
    {
        const Settings settings;
        BoardView view(settings, nullptr);
        view.showBoard(boardOf("2 0 4/0 2048 0"), Rules().goal);
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&view);
        QCOMPARE(board->role(), QAccessible::Table);
        QAccessibleTableInterface* table = board->tableInterface();
        QCOMPARE(table->rowCount(), 2);
        QCOMPARE(table->columnCount(), 3);
        QCOMPARE(table->cellAt(1, 1)->text(QAccessible::Name), "2048");
        QCOMPARE(table->cellAt(1, 2)->tableCellInterface()->columnIndex(), 2);

        view.showBoard(boardOf("8 0/0 0"), Rules().goal);
        QCOMPARE(board->childCount(), 4);
        QCOMPARE(table->cellAt(1, 1)->text(QAccessible::Name), "empty");
        // Qt's bridge does not check for null.
        QVERIFY(table->cellAt(9, 9));
    }

    void aMoveIsToldBriefly()
    {
        Game game(Setup::typed(boardOf("2 2 8/4 16 32"), {.size = {}, .foursPercent = 0}, Seed{1}));
        const Step step = *game.play(Direction::Left);
        QCOMPARE(BoardSpeech::step(step, game.score()), "Merged 4. New 2 at row 1, column 3. Score 4.");
        QCOMPARE(BoardSpeech::wholeBoard(boardOf("2 0/0 4")), "Row 1: 2, empty. Row 2: empty, 4.");
    }
};

TWENTY48_TEST(AccessibleBoardTest)
#include "accessible_board_test.moc"
