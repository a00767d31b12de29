#include "app/common/files.h"
#include "tests/storage/stored.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// Windows will not rename, replace or delete a file that is open, as a `QFile` here has it. Only Windows runs these.
class OpenFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    StoredGame m_earlier = storedGame(randomGame({}, Seed{1}, 20));
    StoredGame m_later = storedGame(randomGame({}, Seed{2}, 60));

    QString folder() const { return m_root->filePath("data"); }
    QString file(const char* suffix = "") const { return databasePath(folder()) + suffix; }

    static std::shared_ptr<QFile> hold(const QString& path)
    {
        auto held = std::make_shared<QFile>(path);
        if (!held->open(QIODevice::ReadOnly))
            qFatal("cannot open %s", qPrintable(path));
        return held;
    }

    /// As a virus scanner does.
    static std::jthread holdForAMoment(const QString& path)
    {
        return std::jthread([held = hold(path)] {
            std::this_thread::sleep_for(std::chrono::milliseconds(40));
            held->close();
        });
    }

    bool hasBothGames(const QString& dataFolder) const
    {
        const Library library(dataFolder);
        return !library.health().writeError && isSameGame(library.games.load(m_earlier.id), m_earlier.game) &&
               isSameGame(library.games.loadCurrent(), m_later.game);
    }

    bool backupHasBothGames() const { return QFile::remove(file()) && hasBothGames(folder()); }

private slots:
    void init()
    {
        m_root.emplace();
        Library(folder()).games.makeCurrent(m_earlier, {});
    }

    void filesInUseCannotBeTakenAway()
    {
        std::optional<Library> library(folder());
        for (const char* suffix : {"", "-wal", "-shm"})
            QVERIFY(!QFile::remove(file(suffix)) && !QDir().rename(file(suffix), file(".moved")));
        QVERIFY(!QDir(folder()).removeRecursively() && !QFile::exists(file(".backup")));
        library->games.makeCurrent(m_later, {});
        library.reset();
        QVERIFY(hasBothGames(folder()) && backupHasBothGames());
    }

    void aFileInUseThatIsWrittenOverIsRebuilt_data()
    {
        QTest::addColumn<bool>("emptied");
        QTest::addColumn<bool>("killed");
        for (const bool killed : {false, true}) {
            QTest::addRow("with an older copy, then a %s", killed ? "kill" : "quit") << false << killed;
            QTest::addRow("with nothing, then a %s", killed ? "kill" : "quit") << true << killed;
        }
    }

    void aFileInUseThatIsWrittenOverIsRebuilt()
    {
        QFETCH(const bool, emptied);
        QFETCH(const bool, killed);
        const QByteArray older = emptied ? QByteArray() : readFile(file());
        Library(folder()).settings.set({{"theme", "light"}}); // Or the copy would be no older than the file.
        std::optional<Library> library(folder());
        library->games.makeCurrent(m_later, {});
        library->sync();
        writeOverAsYesterday(file(), older);
        if (killed) {
            library->settings.set({{"theme", "dark"}});
            QCOMPARE(readFile(library->health().recovery.value().setAside), older);
            copyFiles(folder(), m_root->filePath("killed"));
        }
        library.reset();
        QVERIFY(hasBothGames(killed ? m_root->filePath("killed") : folder()));
    }

    void aBackupThatIsHeldStaysWholeAndIsRenewedAfterTheNextChange()
    {
        const QByteArray backup = readFile(file(".backup"));
        {
            const auto held = hold(file(".backup"));
            Library library(folder());
            library.games.makeCurrent(m_later, {});
            QVERIFY(library.close());
        }
        QCOMPARE(readFile(file(".backup")), backup);
        QCOMPARE(QDir(folder()).entryList(QDir::Files), (QStringList{"twenty48.db", "twenty48.db.backup"}));
        Library(folder()).settings.set({{"theme", "dark"}});
        QVERIFY(hasBothGames(folder()) && backupHasBothGames());
    }

    void aReadOnlyBackupIsReplaced()
    {
        writeFile(file(".backup.older"), "older");
        for (const char* suffix : {".backup", ".backup.older"})
            QVERIFY(QFile::setPermissions(file(suffix), QFile::ReadOwner));
        Library(folder()).games.makeCurrent(m_later, {});
        QVERIFY(backupHasBothGames());
    }

    void aRepairWaitsUntilTheDamagedFileIsLetGo()
    {
        writeFile(file(), QByteArray(9000, 'x'));
        auto held = hold(file());
        std::optional<Library> library(folder());
        QVERIFY(library->health().writeError && isSameGame(library->games.loadCurrent(), m_earlier.game));
        library->games.makeCurrent(m_later, {});
        held.reset();
        QVERIFY(library->flush());
        QCOMPARE(readFile(library->health().recovery.value().setAside), QByteArray(9000, 'x'));
        library.reset();
        QVERIFY(hasBothGames(folder()));
    }

    void aMomentsHoldIsWaitedOut()
    {
        const QString record = m_root->filePath("game.t48");
        writeFile(record, "old");
        const std::jthread recordScanner = holdForAMoment(record);
        writePlayerFile(record, "new");
        QCOMPARE(readFile(record), "new");
    }

    void savingOverAFileThatIsHeldFailsAndLeavesItWhole()
    {
        const QString record = m_root->filePath("game.t48");
        writeFile(record, "old");
        const auto held = hold(record);
        QVERIFY_THROWS_EXCEPTION(FileError, writePlayerFile(record, "new"));
        QCOMPARE(readFile(record), "old");
        QCOMPARE(QDir(m_root->path()).entryList(QDir::Files | QDir::Hidden), QStringList("game.t48"));
    }

    void tryingAReadOnlyFolderAgainDoesNotHoldUpPlay()
    {
        const ReadOnlyFolder readOnly(folder());
        Library library(folder());
        library.games.makeCurrent(m_later, {});
        QElapsedTimer clock;
        clock.start();
        QVERIFY(!library.flush());
        QVERIFY2(clock.elapsed() < 1300, "SQLite's own tries take 1375 ms");
    }
};

TWENTY48_TEST(OpenFilesTest)
#include "open_files_test.moc"
