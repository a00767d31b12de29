#include "app/storage/status.h"
#include "tests/crash/disk.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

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

private slots:
    void init() { m_root.emplace(); }
    void cleanup() { Disk::stopWatching(); }

    void movesReachTheDiskByThemselvesOffTheKeysPath()
    {
        Disk::watch(folder(), platter());
        StoredGame stored = storedGame(randomGame(Rules::classic({8, 8}), Seed{1}, 1));
        Library library(folder());
        library.games.makeCurrent(stored, {});
        library.sync();
        Disk::syncsOnMainThread = 0;
        // Past a checkpoint, after which SQLite starts its log afresh.
        for (const int moves : {1, 600, 1}) {
            const int syncsBefore = Disk::syncs;
            for (int move = 0; move < moves; ++move) {
                playRandomly(stored.game, 1, Seed{stored.game.moveCount()});
                library.games.save(stored);
            }
            QTRY_VERIFY_WITH_TIMEOUT(Disk::syncs > syncsBefore, 60'000);
            if (moves > 1)
                library.sync();
        }
        QCOMPARE(Disk::syncsOnMainThread, 0);

        const int calls = Disk::calls;
        QTest::qWait(1000);
        QCOMPARE(Disk::calls, calls);

        Disk::stopWatching();
        Disk::cutPower(folder(), platter(), m_root->filePath("after"));
        QVERIFY(isSameGame(Library(m_root->filePath("after")).games.loadCurrent(), stored.game));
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
            QVERIFY(!library.health().writeError && !library.health().recovery);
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
