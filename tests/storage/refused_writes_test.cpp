#include "tests/storage/played_folder.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// Where moves go while the database is full, read-only or locked.
class RefusedWritesTest : public PlayedFolderTest {
    Q_OBJECT

private slots:
    void unsavedGamesThatCannotBeReadAreNeverDeleted()
    {
        m_library.reset();
        const QByteArray newer = readFile(file()).replace(63, 1, "\x09");
        writeFile(folder() + "/unsaved-1.db", newer);
        writeFile(folder() + "/unsaved-2.db", "ruined");
        launch();
        QCOMPARE(readFile(folder() + "/unsaved-1.db"), newer);
        QCOMPARE(readFile(folder() + "/unsaved-2.db.merged"), "ruined");
    }

    void aFileThatCannotGrowIsNoFaultWhileTheLogCan()
    {
        m_library->notes.put("old", {}, {{"text", QString(3 << 20, 'x')}});
        launch();
        bool failed = true;
        {
            const FullDisk room(static_cast<int>(QFileInfo(file()).size()));
            m_library->notes.put("new", {}, {{"text", QString(5 << 19, 'x')}});
            m_library->sync();
            playOn();
            failed = m_library->health().writeError.has_value();
        }
        QVERIFY(!failed);
        checkAllIsKept();
    }

    void aReadOnlySpellLeavesNothingThatBlocksSaving()
    {
        m_library.reset();
        const AnotherUser user(folder());
        QVERIFY(QFile::setPermissions(file(), QFile::ReadOwner));
        launch();
        playOn();
        QVERIFY(m_library->health().writeError);
        QVERIFY(onWindows || !QFile::permissions(file("-shm")).testFlag(QFile::WriteOwner));
        QVERIFY(QFile::setPermissions(file(), QFile::ReadOwner | QFile::WriteOwner));
        if (!m_library->flush())
            QFAIL(m_library->health().writeError.value().what());
        checkAllIsKept();
    }

    void movesThatCannotBeWrittenWaitWhereTheNextLaunchLooks()
    {
        m_library.reset();
        const AnotherUser user(folder());
        QVERIFY(QFile::setPermissions(file(), QFile::ReadOwner));
        user.allow(Access::Read);
        for (int life = 0; life < 2; ++life) {
            launch();
            QVERIFY(isSameGame(m_library->games.loadCurrent(), m_games.back().game));
            playAGame();
            QVERIFY(m_library->holdsPlayedGames() && m_library->close());
        }
        user.allow(Access::Write);
        QVERIFY(QFile::setPermissions(file(), QFile::ReadOwner | QFile::WriteOwner));
        launch();
        QCOMPARE(m_library->health().recovery.value().games, 2U);
        checkAllIsKept();
    }

    void aKillLosesNothing_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::newRow("a read-only folder") << "";
        QTest::newRow("another writer") << "BEGIN IMMEDIATE";
        QTest::newRow("a lock on readers too") << "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE";
    }

    void aKillLosesNothing()
    {
        QFETCH(const QString, fault);
        m_library.reset();
        if (fault.isEmpty()) {
            m_fault = std::make_shared<ReadOnlyFolder>(folder());
        } else {
            const auto other = std::make_shared<Connection>(file(), Connection::Mode::ReadWrite);
            other->runScript(fault);
            m_fault = other;
        }
        launch();
        QVERIFY(m_library->health().writeError && !m_library->health().unreadable);
        playOn();
        playAGame();
        m_library->settings.set({{"theme", "dark"}});
        m_library->notes.put("lesson", {.name = "corner"}, {{"solved", 3}});
        kill();

        launch();
        QCOMPARE(m_library->health().recovery.value().cause, Recovery::Cause::KeptElsewhere);
        QCOMPARE(m_library->settings.values().value("theme"), "dark");
        QCOMPARE(m_library->notes.find("lesson").size(), 1U);
        QVERIFY(!QFile::exists(spareFile()));
        checkAllIsKept();
    }

    void aLockInPlayLosesNothingAndEndsByItself()
    {
        {
            Connection other(file(), Connection::Mode::ReadWrite);
            other.run("BEGIN IMMEDIATE");
            playOn();
            QCOMPARE(m_library->health().writeError.value().kind(), StorageError::Kind::Locked);
            QVERIFY(QFile::exists(spareFile()) && isSameGame(m_library->games.loadCurrent(), m_games.back().game));
        }
        QTRY_VERIFY_WITH_TIMEOUT(!m_library->health().writeError, 60'000);
        QVERIFY(!m_library->health().recovery && !QFile::exists(spareFile()));
        kill();
        launch();
        checkAllIsKept();
    }

    void aFolderThatIsDeletedWhileItIsLockedIsWrittenAgain()
    {
        m_library.reset();
        {
            Connection other(file(), Connection::Mode::ReadWrite);
            other.run("BEGIN IMMEDIATE");
            launch();
            playOn();
        }
        QVERIFY(QDir(folder()).removeRecursively() && m_library->flush());
        checkAllIsKept();
    }

    void aLockedDatabaseIsReadWithItsLog()
    {
        kill();
        Connection other(file(), Connection::Mode::ReadWrite);
        other.runScript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
        launch();
        QVERIFY(m_library->health().writeError && isSameGame(m_library->games.loadCurrent(), m_games.back().game));
    }

    void closingSaysSoIfMovesCanBeWrittenNowhere()
    {
        bool closedWell = true;
        {
            const FullDisk full;
            playOn();
            closedWell = m_library->close();
        }
        QVERIFY(!closedWell);
    }
};

TWENTY48_TEST(RefusedWritesTest)
#include "refused_writes_test.moc"
