#include "app/common/locations.h"
#include "app/play/advisor.h"
#include "app/play/reviewer.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// Play goes on while a small board is solved. 2x4 takes long enough to show that; 3x3 is never waited for.
class SolveTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 240'000;

    struct SmallTable : Table {
        explicit SmallTable(Size size = {2, 4}) { session->start(Setup::dealt(Rules::classic(size), Seed{1})); }

        bool hint()
        {
            advisor.requestHint();
            return QSignalSpy(&advisor, &Advisor::hinted).wait(patience);
        }

        coach::Coach adviser{weightsFolder(), pathOf(folder.filePath("cache"))};
        Advisor advisor{*session, adviser};
    };

private slots:
    void theCacheIsInTheScratchHome()
    {
        const QString home = QDir::cleanPath(qEnvironmentVariable(onWindows ? "LOCALAPPDATA" : "HOME"));
        QCOMPARE(QDir(cacheFolder()).path(), home + (onWindows ? "/twenty48" : "/.cache/twenty48"));
        // On Windows the temporary folder is itself in the scratch home.
        QVERIFY(home.startsWith(onWindows ? QFileInfo(QDir::tempPath()).path() : QDir::tempPath()));
    }

    void aHintComesAtOnceAndIsRefinedAsOneHint()
    {
        SmallTable table;
        std::vector<coach::Advice> heard;
        for (const auto signal : {&Advisor::hinted, &Advisor::hintRefined})
            connect(&table.advisor, signal, this, [&](const coach::Hint& hint) { heard.push_back(hint.strongest); });
        QVERIFY(table.hint());
        table.advisor.standDown(); // As when another page is opened, which leaves the hint on the board.
        QTRY_COMPARE_WITH_TIMEOUT(heard.size(), 2U, patience);
        QVERIFY(heard[0].provisional && heard[0].move && !heard[0].exact);
        QVERIFY(heard[1].exact && !heard[1].provisional);
        QCOMPARE(table.game().facts().hints, 1U);
    }

    void theSolveOutlivesMovesButTheHintDoesNot()
    {
        SmallTable table;
        QSignalSpy finished(&table.advisor.solve(), &BackgroundSolve::finished);
        const QSignalSpy refined(&table.advisor, &Advisor::hintRefined);
        QVERIFY(table.hint());
        table.play(3);
        QVERIFY(finished.wait(patience));
        QVERIFY(table.hint());
        QTest::qWait(50);
        QVERIFY(refined.isEmpty() && finished.count() == 1);
    }

    void theEndOfAGameOfThreeByThreeStartsNoSolve()
    {
        SmallTable table({3, 3});
        while (!table.game().isOver())
            table.play(1);
        ReviewRenewer renewer(table.library->games, table.library->reviews, table.adviser);
        const QSignalSpy reports(&renewer, &ReviewRenewer::reported);
        QVERIFY(renewer.review(table.session->current().summary()));
        QTRY_VERIFY_WITH_TIMEOUT(!renewer.isBusy(), patience);
        QVERIFY(reports.isEmpty() && QDir(table.folder.filePath("cache")).isEmpty());
    }

    void autoplayDoesNotWait()
    {
        SmallTable table;
        std::optional<std::size_t> movesMeanwhile;
        connect(&table.advisor.solve(), &BackgroundSolve::finished, this,
                [&] { movesMeanwhile = table.game().moveCount(); });
        table.advisor.setAutoplaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(movesMeanwhile || table.game().moveCount() >= 2, patience);
        QVERIFY(!movesMeanwhile);
    }

    void theWarningIsSilentUntilItIsExact()
    {
        SmallTable table;
        table.session->start(Setup::typed(boardOf("512 32 8 128/2 16 16 4"), Rules::classic({2, 4}), Seed{1}));
        const bool provisional =
            table.adviser.adviseAtOnce(table.game().board(), table.game().rules(), coach::Level::Fast).provisional;
        QSignalSpy warnings(&table.advisor, &Advisor::blundered);
        table.advisor.setWarnsOfBlunders(true);
        table.session->play(Direction::Right);
        if (provisional) {
            QVERIFY(QSignalSpy(&table.advisor.solve(), &BackgroundSolve::finished).wait(patience));
            QVERIFY(warnings.isEmpty());
            table.session->undo();
            table.session->play(Direction::Right);
        }
        QVERIFY(warnings.wait(patience));
    }

    void cancellingAndQuittingDoNotWait_data()
    {
        QTest::addColumn<int>("rows");
        QTest::newRow("2x4") << 2;
        QTest::newRow("3x3") << 3;
    }

    void cancellingAndQuittingDoNotWait()
    {
        QFETCH(const int, rows);
        std::optional<SmallTable> table(std::in_place, Size{rows, 6 - rows});
        table->play(3);
        QVERIFY(table->hint());
        std::optional<Reviewer> reviewer(std::in_place, table->library->reviews, table->adviser,
                                         table->session->snapshot());
        reviewer->run();
        QVERIFY(QSignalSpy(&*reviewer, &Reviewer::changed).wait(patience));
        QVERIFY(rows == 3 || reviewer->solveProgress());

        QElapsedTimer clock;
        clock.start();
        reviewer->cancel();
        QVERIFY(!reviewer->isRunning() && !reviewer->solveProgress());
        reviewer.reset();
        table.reset();
        QVERIFY(clock.elapsed() < 5000);
    }
};

TWENTY48_TEST(SolveTest)
#include "solve_test.moc"
