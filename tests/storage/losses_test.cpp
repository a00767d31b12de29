#include "app/storage/status.h"
#include "tests/storage/played_folder.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QProcess>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// What people and their machines do to a data folder.
class LossesTest : public PlayedFolderTest {
    Q_OBJECT

    static void overwrite(const QString& path, qint64 offset, const QByteArray& bytes)
    {
        QFile damaged(path);
        QVERIFY(damaged.open(QIODevice::ReadWrite) && damaged.seek(offset) && damaged.write(bytes) == bytes.size());
    }

private slots:
    void filesAreDeletedOrReplacedWhileItRuns_data()
    {
        TWENTY48_SKIP_ON_WINDOWS("files in use cannot be deleted or replaced; see open_files_test.cpp");
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("playsOn");
        for (const char* command : {"rm -r data", "rm data/twenty48.db", "rm data/*", "rm data/twenty48.db-wal",
                                    "mv older/twenty48.db data", "cp -p older/twenty48.db data", ": >data/twenty48.db",
                                    "rm -r data; cp -r older data", "cp -p older/* data", "mv data elsewhere"}) {
            QTest::addRow("%s, then play", command) << command << true;
            QTest::addRow("%s, then quit", command) << command << false;
        }
    }

    void filesAreDeletedOrReplacedWhileItRuns()
    {
        QFETCH(const QString, command);
        QFETCH(const bool, playsOn);
        m_library->sync(); // Folds the log in, so that an older file over it takes moves away.
        QCOMPARE(QProcess::execute("sh", {"-c", "cd \"$0\" && " + command, m_root->path()}), 0);
        if (playsOn) {
            playOn();
            QVERIFY(m_library->health().recovery);
            kill();
        }
        launch();
        m_library->settings.set({{"theme", "dark"}});
        checkAllIsKept();
    }

    void aCopyFromEarlierInTheSameRunIsNoticed()
    {
        m_library->sync();
        const QByteArray earlier = readFile(file());
        // Enough commits for a checkpoint, with no page added.
        playOn(5);
        for (int commit = 0; commit < 500; ++commit)
            m_library->games.save(m_games.back());
        m_library->sync();
        QVERIFY(readFile(file()) != earlier && QFileInfo(file()).size() == earlier.size());
        writeOverAsYesterday(file(), earlier);
        QVERIFY(isSameGame(m_library->games.loadCurrent(), m_games.back().game));
        QCOMPARE(m_library->health().recovery.value().cause, Recovery::Cause::Replaced);
        checkAllIsKept();
    }

    void aBestOutlivesAnOlderCopyOverEveryFile()
    {
        launch();
        const Score best = m_library->games.bests(Rules::classic({6, 6})).unaided;
        QCOMPARE(best, m_games.back().game.score());
        m_library->sync();
        for (const QFileInfo& older : QDir(m_root->filePath("older")).entryInfoList(QDir::Files))
            writeOverAsYesterday(QDir(folder()).filePath(older.fileName()), readFile(older.filePath()));
        QCOMPARE(m_library->games.bests(Rules::classic({6, 6})).unaided, best);
        QCoreApplication::processEvents();
        launch();
        QCOMPARE(m_library->games.bests(Rules::classic({6, 6})).unaided, best);
    }

    void aDamagedLogIsReadPastTheDamage_data()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("its first 100 bytes") << 0;
        QTest::newRow("in the middle") << 32 + 5 * 4120 + 2000;
    }

    void aDamagedLogIsReadPastTheDamage()
    {
        QFETCH(const int, offset);
        kill();
        overwrite(file("-wal"), offset, QByteArray(100, 'x'));
        const QByteArray log = readFile(file("-wal"));
        QVERIFY_THROWS_EXCEPTION(StorageError, readStatus(file()));
        launch();
        QCOMPARE(readFile(m_library->health().recovery.value().setAside + "-wal"), log);
        checkAllIsKept();
    }

    void aBackupThatIsAheadIsMerged_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("an older database") << "";
        QTest::newRow("a lowered best") << "UPDATE games SET unaided_score = 4";
        QTest::newRow("a raised best") << "UPDATE games SET unaided_score = 999999";
        QTest::newRow("a best that no longer counts") << "UPDATE games SET ranked = 0";
    }

    void aBackupThatIsAheadIsMerged()
    {
        QFETCH(const QString, sql);
        m_library.reset();
        if (sql.isEmpty())
            writeFile(file(), readFile(m_root->filePath("older/twenty48.db")));
        else
            runSql(folder(), qPrintable(sql));
        launch();
        QCOMPARE(m_library->health().recovery.value().cause, Recovery::Cause::Behind);
        checkAllIsKept();
        QVERIFY(filesLike("*fuller*").isEmpty());
    }

    void drillProgressComesBackFromTheBackup()
    {
        const DrillCard card{m_games[0].id, 0, m_games[0].game.rules(), m_games[0].game.board(), {}};
        m_library->reviews.saveWhole(m_games[0], {&card.verdict, 1}, 50, {&card, 1});
        m_library.reset();
        const QByteArray before = readFile(file());
        launch();
        m_library->reviews.noteAnswer(card, true);
        m_library.reset();
        writeFile(file(), before);
        launch();
        QCOMPARE(runSql(folder(), "SELECT solved FROM drill_cards"), 1);
    }

    void aFileThatIsOnlyTouchedIsLeftAlone()
    {
        m_library->sync();
        dateAsYesterday(file());
        playOn();
        QVERIFY(!m_library->health().recovery);
    }

    void aChangedBestThatIsInNoBackupIsWorkedOutAgain()
    {
        kill();
        runSql(folder(), "UPDATE games SET unaided_score = 4");
        launch();
        checkAllIsKept();
    }

    void aRepairThatWasKilledIsFinished()
    {
        m_library.reset();
        writeFile(file(".backup"), readFile(m_root->filePath("older/twenty48.db.backup")));
        QVERIFY(QFile::rename(file(), file(".new")));
        launch();
        checkAllIsKept();
    }

    void aLogOutlivesItsDatabasesHeader_data()
    {
        QTest::addColumn<int>("zeroed");
        QTest::newRow("16 bytes") << 16;
        QTest::newRow("100 bytes") << 100;
    }

    void aLogOutlivesItsDatabasesHeader()
    {
        QFETCH(const int, zeroed);
        kill();
        overwrite(file(), 0, QByteArray(zeroed, 0));
        const QByteArray log = readFile(file("-wal"));
        launch();
        QCOMPARE(readFile(m_library->health().recovery.value().setAside + "-wal"), log);
        checkAllIsKept();
    }

    void aPeekAtTheFilesDoesNotLetAnotherProgramTakeTheLog()
    {
        TWENTY48_SKIP_ON_WINDOWS("only POSIX drops a lock when the file is closed elsewhere");
        for (const char* suffix : {"", "-shm", "-wal"})
            readFile(file(suffix));
        QCOMPARE(QProcess::execute("sqlite3", {file(), "SELECT id FROM games WHERE FALSE"}), 0);
        QVERIFY(QFile::exists(file("-wal")));
        playOn();
        QVERIFY(!m_library->health().recovery);
        kill();
        launch();
        checkAllIsKept();
    }
};

TWENTY48_TEST(LossesTest)
#include "losses_test.moc"
