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
        for (int game = 0; game < 12; ++game)
            playAGame();
        launch();
        bool failed = true;
        {
            const FullDisk room(static_cast<int>(QFileInfo(file()).size()));
            m_library->games.save(storedGame(randomGame(Rules::classic({8, 8}), Seed{1}, 4000)));
            m_library->sync();
            failed = m_library->health().writeError.has_value();
        }
        QVERIFY(!failed);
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
        QVERIFY(m_library->flush());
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

    void heldMovesSoonOutliveAKillToo()
    {
        m_library.reset();
        m_otherProgram.emplace(file(), Connection::Mode::ReadWrite);
        m_otherProgram->run("BEGIN IMMEDIATE");
        launch();
        playAGame();
        QTRY_VERIFY_WITH_TIMEOUT(!filesLike("unsaved-*.db").isEmpty(), 60'000);
        kill();
        launch();
        checkAllIsKept();
        QVERIFY(filesLike("unsaved-*").isEmpty());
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
