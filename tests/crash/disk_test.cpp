#include "app/storage/library.h"
#include "tests/crash/disk.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class DiskTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;

    QString folder() const { return m_root->filePath("data"); }
    QString platter() const { return m_root->filePath("platter"); }

    bool outlastsAPowerCut(const Game& game) const
    {
        const QTemporaryDir after;
        try {
            Disk::cutPower(folder(), platter(), after.path());
            const Status status = readStatus(databasePath(after.path()));
            return status.current && status.current->game.moveCount() == game.moveCount();
        } catch (const std::runtime_error&) {
            return false; // A sync is under way.
        }
    }

private slots:
    void init() { m_root.emplace(); }
    void cleanup() { Disk::stopWatching(); }

    void movesReachTheDiskByThemselvesOffTheKeysPath()
    {
        Disk::watch(folder(), platter());
        StoredGame stored = storedGame(randomGame(Rules::classic({8, 8}), Seed{1}, 1));
        Library library(folder());
        library.games.makeCurrent(stored, {});
        // Past a checkpoint, after which the log starts afresh.
        for (const int moves : {1, 600, 1}) {
            for (int move = 0; move < moves; ++move) {
                playRandomly(stored.game, 1, Seed{stored.game.moveCount()});
                library.games.save(stored);
            }
            QTRY_VERIFY_WITH_TIMEOUT(outlastsAPowerCut(stored.game), 60'000);
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(databasePath(folder()) + "-wal").size() < 1 << 20, 60'000);
        }
        QCOMPARE(Disk::syncsOnMainThread, 0);

        library.sync();
        const int calls = Disk::calls;
        QTest::qWait(1000);
        QCOMPARE(Disk::calls, calls);
    }

    void aLaunchWaitsForNoDiskAndReadsNoHistory()
    {
        {
            Library library(folder());
            for (std::uint64_t seed = 0; seed < 100; ++seed)
                library.games.makeCurrent(storedGame(randomGame(Rules::classic({8, 8}), Seed{seed}, 2000)), {});
        }
        Disk::watch(folder(), platter());
        const Library library(folder());
        QVERIFY(library.games.loadCurrent());
        QCOMPARE(Disk::syncs, 0);
        QVERIFY2(Disk::calls < 100 && QFileInfo(databasePath(folder())).size() > qint64{150} * 4096,
                 QByteArray::number(Disk::calls));
    }

    void aKillOnAFullDiskLosesNothing()
    {
        TWENTY48_SKIP_ON_WINDOWS(
            "there is no spare folder in memory, and a simulated kill puts back only the data folder");
        const StoredGame earlier = storedGame(randomGame({}, Seed{1}, 30));
        const StoredGame stored = storedGame(randomGame({}, Seed{2}, 30));
        // Where the spare folder is within the data folder, it is as full.
        qputenv("XDG_STATE_HOME", QFile::encodeName(folder()));
        const auto restore = qScopeGuard([] { qunsetenv("XDG_STATE_HOME"); });
        Library(folder()).games.makeCurrent(earlier, {});
        Disk::progress() = {};
        const int status = Disk::runApart([&] {
            Disk::watch(folder(), platter());
            Library library(folder());
            Disk::faultAt = 0;
            Disk::fault = Disk::Fault::Full;
            library.games.makeCurrent(stored, {});
            Disk::progress().committed = library.health().writeError.value().kind() == StorageError::Kind::DiskFull;
            Disk::faultAt = Disk::calls;
            Disk::fault = Disk::Fault::Kill;
            library.flush();
        });
        QVERIFY(status == Disk::killed && Disk::progress().committed == 1);
        const Library library(folder());
        QVERIFY(isSameGame(library.games.loadCurrent(), stored.game) &&
                isSameGame(library.games.load(earlier.id), earlier.game));
    }

    void withNoSharedMemoryARollbackJournalServes_data()
    {
        QTest::addColumn<bool>("existed");
        QTest::newRow("a new folder") << false;
        QTest::newRow("one with a log, brought from elsewhere") << true;
    }

    void withNoSharedMemoryARollbackJournalServes()
    {
        QFETCH(const bool, existed);
        const StoredGame earlier = storedGame(randomGame({}, Seed{1}, 30));
        if (existed) {
            Library elsewhere(m_root->filePath("elsewhere"));
            elsewhere.games.save(earlier);
            copyFiles(m_root->filePath("elsewhere"), folder());
        }
        Disk::watch(folder(), platter());
        Disk::refusesSharedMaps = true;
        StoredGame stored = storedGame(randomGame({}, Seed{2}, 1));
        for (int life = 0; life < 2; ++life) {
            Library library(folder());
            playRandomly(stored.game, 10);
            library.games.makeCurrent(stored, {});
            library.games.backUpSoon();
            library.games.save(stored);
            QVERIFY(library.health().slow && !library.health().writeError && !library.health().recovery);
            QCOMPARE(readStatus(databasePath(folder())).current.value().game.moveCount(), stored.game.moveCount());
            QCOMPARE(isSameGame(library.games.load(earlier.id), earlier.game), existed);
        }
        Disk::stopWatching();
        QVERIFY(QFile::remove(databasePath(folder())));
        QVERIFY(isSameGame(Library(folder()).games.loadCurrent(), stored.game));
    }
};

TWENTY48_TEST(DiskTest)
#include "disk_test.moc"
