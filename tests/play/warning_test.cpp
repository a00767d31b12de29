#include "app/common/locations.h"
#include "app/play/advisor.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class WarningTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 240'000;
    static constexpr const char* openRow = "8 4 2 0/16 8 4 2/64 32 16 4/1024 512 128 0";

    coach::Coach m_coach{weightsFolder()};

private slots:
    void givingTheCornerAwayIsWarnedOfButTheEndIsNot()
    {
        Table table;
        Advisor advisor(*table.session, m_coach);
        const QSignalSpy warnings(&advisor, &Advisor::blundered);
        advisor.setWarnsOfBlunders(true);
        startRanked(*table.session, boardOf(openRow));
        table.session->play(Direction::Right);
        QTRY_COMPARE_WITH_TIMEOUT(warnings.count(), 1, patience);

        // The weights are loaded now, so a warning would come at once.
        startRanked(*table.session, boardOf(blunderBoard));
        table.session->play(blunderMove);
        QVERIFY(table.game().isOver());
        QTest::qWait(500);
        QCOMPARE(warnings.count(), 1);
    }

    void warningsThatArePlayedPastGrowRarer()
    {
        WarningPace pace;
        std::vector<std::size_t> warned;
        for (std::size_t moves = 1; moves <= 200; ++moves) {
            if (pace.admits(moves, Direction::Up))
                warned.push_back(moves);
        }
        QCOMPARE(warned, std::vector<std::size_t>({1, 16, 46, 106}));
    }

    void heedingAWarningEndsTheQuietButTheSameMoveIsNotWarnedOfTwice()
    {
        WarningPace pace;
        QVERIFY(pace.admits(10, Direction::Up));
        pace.noteUndo(10);
        QVERIFY(!pace.admits(11, Direction::Right));
        pace.noteUndo(9);
        QVERIFY(!pace.admits(10, Direction::Up));
        QVERIFY(pace.admits(10, Direction::Right));
    }
};

TWENTY48_TEST(WarningTest)
#include "warning_test.moc"
