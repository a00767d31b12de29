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
        foldLog(); // So that an older file over it takes moves away.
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
        foldLog();
        const QByteArray earlier = readFile(file());
        m_games.back().game.noteHint();
        m_library->games.save(m_games.back());
        foldLog();
        QVERIFY(readFile(file()) != earlier && QFileInfo(file()).size() == earlier.size());
        writeOverAsYesterday(file(), earlier);
        QVERIFY(m_library->flush());
        QCOMPARE(m_library->health().recovery.value().cause, Recovery::Cause::Replaced);
        checkAllIsKept();
    }

    void theGamesOfAFileThatIsPutInPlaceAreKeptToo()
    {
        TWENTY48_SKIP_ON_WINDOWS("files in use cannot be deleted or replaced; see open_files_test.cpp");
        m_games.insert(m_games.begin(), storedGame(randomGame({}, Seed{9}, 20)));
        Library(m_root->filePath("other")).games.save(m_games.front());
        QVERIFY(QFile::remove(file()) && QFile::rename(databasePath(m_root->filePath("other")), file()));
        playOn();
        checkAllIsKept();
    }

    void aFileThatIsOnlyTouchedIsLeftAlone()
    {
        m_library->sync();
        dateAsYesterday(file());
        playOn();
        QVERIFY(!m_library->health().recovery);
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
        QTest::newRow("all of it") << 0;
    }

    void aLogOutlivesItsDatabasesHeader()
    {
        QFETCH(const int, zeroed);
        kill();
        if (zeroed == 0)
            writeFile(file(), {});
        overwrite(file(), 0, QByteArray(zeroed, 0));
        launch();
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
