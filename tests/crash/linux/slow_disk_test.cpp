#include "app/storage/library.h"
#include "tests/crash/disk.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// Here a sync lasts until the test ends it. So a key that waited for one, or for a lock that is held across one,
/// would never be saved.
class SlowDiskTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::optional<QTemporaryDir> m_root;
    std::optional<Library> m_library;
    StoredGame m_stored = storedGame(randomGame(Rules::classic({8, 8}), Seed{1}, 1));
    QSemaphore m_begun;
    QSemaphore m_ended;
    std::atomic<bool> m_isSlow = false;

    QString folder() const { return m_root->filePath("data"); }
    qint64 logBytes() const { return QFileInfo(databasePath(folder()) + "-wal").size(); }

    /// True if the move was saved at the log's end. To start the log afresh under a checkpoint can lose commits.
    bool pressKey()
    {
        const qint64 before = logBytes();
        playRandomly(m_stored.game, 1, Seed{m_stored.game.moveCount()});
        m_library->games.save(m_stored);
        return !m_library->health().writeError && logBytes() > before;
    }

    /// Lets syncs pass, one by one, until the log is emptied. `during` gets the number of each.
    void syncUntilTheLogIsEmptied(const std::function<void(int)>& during, const std::function<void(int)>& justAfter)
    {
        for (int sync = 0; logBytes() > 1 << 20; ++sync) {
            QVERIFY(sync < 100);
            QVERIFY(QTest::qWaitFor([this] { return m_begun.available() > 0 || logBytes() < 1 << 20; }, patience));
            if (!m_begun.tryAcquire())
                return;
            during(sync);
            m_ended.release();
            justAfter(sync);
        }
    }

private slots:
    void init()
    {
        m_root.emplace();
        Disk::watch(folder(), m_root->filePath("platter"));
        m_library.emplace(folder());
        m_library->games.makeCurrent(m_stored, {});
        m_library->sync();
        m_isSlow = true;
        Disk::duringSync = [this] {
            if (!m_isSlow)
                return;
            m_begun.release();
            if (!m_ended.tryAcquire(1, patience))
                qFatal("a key waits for a sync");
        };
    }

    void cleanup()
    {
        m_isSlow = false;
        m_ended.release();
        m_library.reset();
        m_begun.acquire(m_begun.available());
        m_ended.acquire(m_ended.available());
        Disk::stopWatching();
    }

    void noKeyWaitsAtAnyPointOfACheckpoint_data()
    {
        QTest::addColumn<int>("sync");
        QTest::addColumn<bool>("isAfter");
        QTest::newRow("while the log is synced") << 0 << false;
        QTest::newRow("as its copy begins") << 1 << false;
        QTest::newRow("while the main file is synced") << 2 << false;
        QTest::newRow("before the end of the copy is heard of") << 2 << true;
    }

    void noKeyWaitsAtAnyPointOfACheckpoint()
    {
        QFETCH(const int, sync);
        QFETCH(const bool, isAfter);
        while (logBytes() < 3 << 20)
            QVERIFY(pressKey());
        int saved = 0;
        const auto during = [&](int number) { saved += number == sync && !isAfter && pressKey() ? 1 : 0; };
        const auto justAfter = [&](int number) {
            if (number == sync && isAfter) {
                QTest::qSleep(100);
                saved += pressKey() ? 1 : 0;
            }
        };
        syncUntilTheLogIsEmptied(during, justAfter);
        QCOMPARE(saved, 1);
        QVERIFY(pressKey()); // The first of a new log.
        QCOMPARE(Disk::syncsOnMainThread, 0);
        QCOMPARE(readStatus(databasePath(folder())).current.value().game.moveCount(), m_stored.game.moveCount());
    }

    void theLogIsBoundedThoughPlayNeverPauses()
    {
        for (char letter = 'a'; logBytes() < 64 << 20; ++letter)
            m_library->notes.put("filler", {}, {{"text", QString(4 << 20, letter)}});
        syncUntilTheLogIsEmptied([this](int) { QVERIFY(pressKey()); }, [](int) {});
        QCOMPARE(logBytes(), 0);
        QCOMPARE(readStatus(databasePath(folder())).current.value().game.moveCount(), m_stored.game.moveCount());
    }
};

TWENTY48_TEST(SlowDiskTest)
#include "slow_disk_test.moc"
