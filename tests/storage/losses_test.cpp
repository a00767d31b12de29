#include "app/storage/status.h"
#include "tests/storage/stored.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// What people and their machines do to a data folder.
class LossesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    std::optional<Library> m_library;
    std::optional<Connection> m_otherProgram;
    /// Each has a higher score than the one before.
    std::vector<StoredGame> m_games;

    QString folder() const { return m_root->filePath("data"); }
    QString file(const char* suffix = "") const { return databasePath(folder()) + suffix; }
    QStringList filesLike(const char* pattern) const { return QDir(folder()).entryList({pattern}); }

    void launch() { m_library.emplace(folder()); }

    void playAGame()
    {
        m_games.push_back(storedGame(randomGame(Rules::classic({6, 6}), Seed{m_games.size()}, 20)));
        m_library->games.makeCurrent(m_games.back(), {});
        playOn(100 * m_games.size());
    }

    void playOn(std::size_t moves = 30)
    {
        for (int part = 0; part < 5; ++part) {
            playRandomly(m_games.back().game, moves / 5);
            m_library->games.save(m_games.back());
        }
    }

    /// Leaves the files as they are at this moment.
    void kill()
    {
        copyFiles(folder(), m_root->filePath("killed"));
        m_library.reset();
        m_otherProgram.reset();
        QVERIFY(QDir(folder()).removeRecursively() && QDir().rename(m_root->filePath("killed"), folder()));
    }

    static void overwrite(const QString& path, qint64 offset, const QByteArray& bytes)
    {
        QFile damaged(path);
        QVERIFY(damaged.open(QIODevice::ReadWrite) && damaged.seek(offset) && damaged.write(bytes) == bytes.size());
    }

    /// Now, after a restart, and from the backup alone.
    void checkAllIsKept()
    {
        for (int round = 0; round < 3; ++round) {
            for (const StoredGame& stored : m_games)
                QVERIFY2(isSameGame(m_library->games.load(stored.id), stored.game), QByteArray::number(round));
            QCOMPARE(m_library->games.list().size(), m_games.size());
            QCOMPARE(m_library->games.loadCurrent()->id, m_games.back().id);
            QCOMPARE(m_library->games.bests(Rules::classic({6, 6})).unaided, m_games.back().game.score());
            QVERIFY(!m_library->health().writeError && (round != 1 || !m_library->health().recovery));
            m_library.reset();
            if (round == 1)
                QVERIFY(QFile::remove(file()));
            launch();
        }
    }

private slots:
    /// One game in the backup, and one since.
    void init()
    {
        m_library.reset();
        m_root.emplace();
        m_games.clear();
        launch();
        playAGame();
        m_library.reset();
        copyFiles(folder(), m_root->filePath("older"));
        launch();
        playAGame();
    }

    void cleanup() { m_library.reset(); }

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

TWENTY48_TEST(LossesTest)
#include "losses_test.moc"
