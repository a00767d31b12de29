#include "app/common/locations.h"
#include "app/play/history_csv.h"
#include "app/play/reviewer.h"
#include "app/storage/sql/recovery.h"
#include "tests/play/table.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// What becomes of reviews by an earlier coach.
class RenewalTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 240'000;
    static constexpr double oldAccuracy = 77.7;

    coach::Coach m_coach{weightsFolder()};

    static QVariant valueIn(Table& table, const char* sql) { return runSql(table.folder.path(), sql); }
    static std::vector<DrillCard> cardsIn(Table& table) { return table.library->reviews.puzzles().dealCards(99); }

    static bool isRenewed(Table& table) { return table.library->reviews.load(table.session->current()).whole; }

    /// Reviews the game on the board, and makes it look as if an earlier coach had, with a card for the first move.
    void reviewLongAgo(Table& table)
    {
        {
            Reviewer reviewer(table.library->reviews, m_coach, table.session->snapshot());
            reviewer.run();
            QTRY_VERIFY_WITH_TIMEOUT(!reviewer.isRunning(), patience);
        }
        table.session.reset();
        table.library.reset();
        runSql(table.folder.path(), "UPDATE reviews SET version = 3, accuracy = ?", {oldAccuracy});
        valueIn(table, "DELETE FROM puzzles");
        valueIn(table,
                "INSERT INTO puzzles SELECT game, 0, 'mistake', 2, 5, '', '', 3, zeroblob(27), NULL FROM reviews");
        recovery::backUp(databasePath(table.folder.path()));
        table.restart();
    }

    void renew(Table& table)
    {
        ReviewRenewer renewer(table.library->games, table.library->reviews, m_coach);
        renewer.resume();
        QVERIFY(renewer.isBusy());
        QTRY_VERIFY_WITH_TIMEOUT(!renewer.isBusy(), patience);

        ReviewRenewer later(table.library->games, table.library->reviews, m_coach);
        later.resume();
        QVERIFY(!later.isBusy());
    }

    static void blunder(Table& table)
    {
        startRanked(*table.session, boardOf(blunderBoard));
        table.session->play(blunderMove);
    }

private slots:
    void aBlunderIsPricedAgainAndKeepsItsProgress()
    {
        Table table;
        blunder(table);
        reviewLongAgo(table);
        QVERIFY(!table.library->games.list().front().accuracy);
        QVERIFY(historyAsCsv(table.library->games.list()).endsWith(",\r\n"));
        QVERIFY(cardsIn(table).empty());

        renew(table);
        QVERIFY(isRenewed(table) && table.library->games.list().front().accuracy != oldAccuracy);
        QCOMPARE(cardsIn(table).size(), 1U);
        QVERIFY(cardsIn(table)[0].verdict.loss() > 0.5F);
        QCOMPARE(valueIn(table, "SELECT solved FROM puzzles").toInt(), 2);
    }

    void aCardThatIsNoLongerABlunderGoes()
    {
        Table table;
        table.play(2);
        reviewLongAgo(table);
        renew(table);
        QCOMPARE(valueIn(table, "SELECT COUNT(*) FROM puzzles").toInt(), 0);
    }

    void halfARenewalVouchesForNothingAndIsTakenUpAgain()
    {
        Table table;
        table.play(4);
        reviewLongAgo(table);
        GameSnapshot stored = table.session->snapshot();
        valueIn(table, "DELETE FROM puzzles");
        table.library->reviews.saveSoFar(*stored, std::vector<coach::GradedMove>(2));
        QVERIFY(!table.library->games.list().front().accuracy);
        QCOMPARE(Reviewer(table.library->reviews, m_coach, stored).verdicts().size(), 2U);
        renew(table);
        QVERIFY(isRenewed(table));
    }

    void aRepairFromAnOldBackupBringsBackNoOldFigure()
    {
        Table table;
        table.play(2);
        reviewLongAgo(table);
        const QString path = databasePath(table.folder.path());
        const QByteArray oldBackup = readFile(path + ".backup");
        renew(table);

        // The game must now come from the backup, and its review from the damaged file.
        table.session.reset();
        table.library.reset();
        writeFile(path + ".backup", oldBackup);
        Connection(path, Connection::Mode::ReadWrite).run("DELETE FROM chunks");
        writeFile(path + ".needs-repair", {});
        table.restart();
        QVERIFY(table.library->health().recovery && table.game().moveCount() == 2);
        QVERIFY(table.library->games.list().front().accuracy != oldAccuracy);
        QVERIFY(cardsIn(table).empty());
        renew(table);
        QVERIFY(isRenewed(table));
    }
};

TWENTY48_TEST(RenewalTest)
#include "renewal_test.moc"
