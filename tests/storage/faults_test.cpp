#include "app/storage/sql/database.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/recovery.h"
#include "tests/storage/stored.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class FaultsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<QTemporaryDir> m_spares;
    QString m_path;
    std::vector<StoredGame> m_games;

    std::size_t wholeGamesIn(Library& library) const
    {
        return std::ranges::count_if(
            m_games, [&](const StoredGame& stored) { return isSameGame(library.games.load(stored.id), stored.game); });
    }

    void spoilMovesOf(const StoredGame& stored) const
    {
        Connection(m_path, Connection::Mode::ReadWrite)
            .run("UPDATE chunks SET data = CAST(substr(data, 1, length(data) - 1) || x'01' AS BLOB) WHERE game = ?",
                 {integer(stored.id)});
    }

    /// Plays on in `library` while `Fault` lasts, and checks that all of it is saved afterwards.
    template <typename Fault, typename... Arguments>
    void playThrough(std::optional<Library>& library, const Arguments&... arguments)
    {
        std::optional<Fault> fault(std::in_place, arguments...);
        if (!library)
            library.emplace(m_folder->path());
        const auto old = library->games.load(m_games[0].id);
        const StoredGame fresh = storedGame(randomGame(Rules::classic({8, 8}), Seed{99}, 300));
        if (old) {
            playRandomly(old->game, 5);
            library->games.save(*old);
        }
        library->games.makeCurrent(fresh, {});
        const bool warned = library->health().writeError && library->holdsPlayedGames();
        const std::size_t listed = library->games.list().size();
        const Score best = library->games.bests(fresh.game.rules()).unaided;
        const bool findsHeld = isSameGame(library->games.inProgress(fresh.game.rules(), false), fresh.game) &&
                               isSameGame(library->games.twinOf(fresh.game), fresh.game);
        fault.reset(); // Qt Test cannot log to a file until here.

        QVERIFY(old && warned && findsHeld);
        QCOMPARE(listed, m_games.size() + 1);
        QCOMPARE(best, fresh.game.score());
        QTRY_VERIFY_WITH_TIMEOUT(!library->health().writeError, 20'000);
        Library other(m_folder->path());
        QVERIFY(isSameGame(other.games.loadCurrent(), fresh.game));
        QVERIFY(isSameGame(other.games.load(old->id), old->game));
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_spares.emplace();
        QVERIFY(QFile::setPermissions(m_spares->path(), QFile::Permissions(0x7777))); // For another user too.
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_spares->path()));
        m_path = databasePath(m_folder->path());
        m_games.clear();
        Library library(m_folder->path());
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            m_games.push_back(storedGame(randomGame({}, Seed{seed}, 40)));
            library.games.save(m_games.back());
        }
        library.settings.set({{"theme", "dark"}});
    }

    void cleanup() { qunsetenv("XDG_STATE_HOME"); }

    void aRuinedDatabaseIsSetAsideAndTheBackupReturns_data()
    {
        QTest::addColumn<int>("keptBytes");
        QTest::addColumn<QByteArray>("added");
        QTest::newRow("garbage") << 0 << QByteArray(9000, 'x');
        QTest::newRow("emptied") << 0 << QByteArray();
        QTest::newRow("cut in the header") << 50 << QByteArray();
        QTest::newRow("cut in the middle") << 34'000 << QByteArray();
    }

    void aRuinedDatabaseIsSetAsideAndTheBackupReturns()
    {
        QFETCH(const int, keptBytes);
        QFETCH(const QByteArray, added);
        const QByteArray ruined = readFile(m_path).left(keptBytes) + added;
        writeFile(m_path, ruined);

        Library library(m_folder->path());
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QCOMPARE(library.settings.values().value("theme"), "dark");
        QCOMPARE(library.health().recovery.value().games, m_games.size());
        QCOMPARE(readFile(library.health().recovery.value().setAside), ruined);
    }

    void aMissingDatabaseComesBackFromTheBackup()
    {
        QVERIFY(QFile::remove(m_path));
        Library library(m_folder->path());
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QVERIFY(library.health().recovery.value().setAside.isEmpty());
    }

    void aRepairThatFailsIsTriedAgain()
    {
        writeFile(m_path, readFile(m_path).replace(61, 1, "@")); // In the format version.
        {
            const FullDisk room(45'000);
            const Library interrupted(m_folder->path());
        }
        QVERIFY(QDir(m_folder->path()).entryList({"*damaged*"}).isEmpty());
        Library library(m_folder->path());
        QCOMPARE(wholeGamesIn(library), m_games.size());
    }

    void theOlderBackupServesIfTheNewerIsRuinedToo()
    {
        Library(m_folder->path()).settings.set({{"theme", "light"}});
        writeFile(m_path, "ruined");
        writeFile(recovery::backupOf(m_path), QByteArray(9000, 'x'));
        Library library(m_folder->path());
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QCOMPARE(library.settings.values().value("theme"), "dark");
    }

    void theRowsBetweenBadPagesComeBack()
    {
        for (std::uint64_t seed = 120; seed < 400; ++seed)
            m_games.push_back(storedGame(randomGame({}, Seed{seed}, 5)));
        std::ranges::sort(m_games, {}, &StoredGame::id);
        {
            Connection database(m_path, Connection::Mode::ReadWrite);
            database.run("PRAGMA secure_delete = ON");
            database.transact([&] {
                for (const StoredGame& stored : m_games)
                    gameTable::save(database, stored);
            });
            database.run("VACUUM");
        }
        QVERIFY(QFile::remove(recovery::backupOf(m_path)));

        // Two leaves of the table of games: their first byte is 13, and bytes 3 and 4 count their rows.
        QByteArray bytes = readFile(m_path);
        std::vector<qsizetype> leaves;
        for (qsizetype page = 4096; page < bytes.size(); page += 4096) {
            if (bytes[page] == 13 && bytes.sliced(page, 4096).contains("4x4 fours"))
                leaves.push_back(page);
        }
        QVERIFY(leaves.size() > 9);
        std::size_t lost = 0;
        for (const qsizetype page : {leaves[1], leaves[leaves.size() - 2]}) {
            lost += bytes[page + 4];
            bytes.replace(page, 4096, QByteArray(4096, '\xAB'));
        }
        writeFile(m_path, bytes);
        Library library(m_folder->path());
        library.games.list();
        QCOMPARE(wholeGamesIn(library), m_games.size() - lost);
    }

    void withNoBackupMostGamesAreSalvaged()
    {
        QVERIFY(QFile::remove(recovery::backupOf(m_path)));
        QByteArray bytes = readFile(m_path);
        bytes.replace(bytes.size() - 8192, 4096, QByteArray(4096, '\xAB'));
        writeFile(m_path, bytes);

        Library library(m_folder->path());
        QVERIFY(wholeGamesIn(library) > m_games.size() / 2);
        QCOMPARE(readFile(library.health().recovery.value().setAside), bytes);
    }

    void noDamageStopsPlayOrSaving()
    {
        const QByteArray sound = readFile(dataPath("library-v1.db"));
        Random random(Seed{21});
        for (int round = 0; round < 60; ++round) {
            const QTemporaryDir folder;
            QByteArray bytes = sound;
            // Only bytes in use, since most of a small database is empty space.
            for (int changes = 1 + random.below(20); changes > 0;) {
                if (char& byte = bytes[random.below(static_cast<int>(bytes.size()))]; byte != 0) {
                    byte = static_cast<char>(random.next());
                    --changes;
                }
            }
            writeFile(databasePath(folder.path()), bytes);

            const StoredGame fresh = storedGame(randomGame({}, Seed{1}, 9));
            {
                Library library(folder.path());
                for (const GameSummary& game : library.games.list()) {
                    if (const auto stored = library.games.load(game.id))
                        QVERIFY(!formats::writeRecord(stored->record()).empty());
                }
                library.games.makeCurrent(fresh, {});
            }
            QVERIFY2(isSameGame(Library(folder.path()).games.loadCurrent(), fresh.game),
                     qPrintable(QString::number(round)));
        }
    }

    void aChangedMoveIsNoticed()
    {
        spoilMovesOf(m_games[7]);
        Library library(m_folder->path());
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QVERIFY(!library.health().recovery.value().setAside.isEmpty());
    }

    void damageNeverReachesTheBackup()
    {
        spoilMovesOf(m_games[7]);
        Library(m_folder->path()).settings.set({{"theme", "light"}});
        Library library(m_folder->path());
        QVERIFY(library.health().recovery);
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QCOMPARE(library.settings.values().value("theme"), "light");
    }

    void movesLostSinceTheBackupLeaveThePositionAndTheOlderGame()
    {
        StoredGame played = m_games[7];
        const Game older = played.game;
        playRandomly(played.game, 10);
        {
            Connection database(m_path, Connection::Mode::ReadWrite);
            gameTable::save(database, played);
        }
        spoilMovesOf(played);

        Library library(m_folder->path());
        const auto latest = library.games.load(played.id);
        QVERIFY(formats::readAnything(formats::writeRecord(latest->record())).record->game.board() ==
                played.game.board());
        QVERIFY(isSameGame(library.games.twinOf(older), older));
    }

    void aDamagedReviewIsPassedOver()
    {
        const QVariant id = integer(m_games[0].id);
        runSql(m_folder->path(), "INSERT INTO reviews VALUES (?, ?, 0, 0, NULL, 0, x'00', x'ffff')",
               {id, coach::reviewVersion});
        runSql(m_folder->path(), "INSERT INTO puzzles VALUES (?, 0, 'mistake', 0, 0, '', '00', ?, x'ffff', NULL)",
               {id, coach::reviewVersion});
        Library library(m_folder->path());
        QVERIFY(library.reviews.load(m_games[0]).verdicts.empty() && library.reviews.puzzles().dealCards(9).empty());
        QVERIFY(!library.health().recovery);
    }

    void aFullDiskIsToldFromOtherFaults()
    {
        Database database(m_path);
        database.value("PRAGMA max_page_count = 1");
        const StoredGame stored = storedGame(randomGame(Rules::classic({8, 8}), Seed{1}, 5000));
        database.save(std::make_shared<StoredGame>(stored));
        QCOMPARE(database.health().writeError.value().kind(), StorageError::Kind::DiskFull);
    }

    void aPlainSqlErrorIsNoDamageButAMissingTableIs()
    {
        Database database(m_path);
        database.value("SELECT nothing FROM nowhere");
        database.write("INSERT INTO nowhere VALUES (1)", {});
        QVERIFY(!database.health().recovery && !database.health().writeError);

        runSql(m_folder->path(), "DROP TABLE chunks");
        const std::size_t chunks = database.value("SELECT COUNT(*) FROM chunks").toULongLong();
        QCOMPARE(database.health().recovery.value().cause, Recovery::Cause::Damaged);
        QCOMPARE(chunks, m_games.size());
    }

    void aNewerDatabaseIsLeftUntouched()
    {
        Connection(m_path, Connection::Mode::ReadWrite).run("PRAGMA user_version = 9999");
        const QByteArray newer = readFile(m_path);
        const QByteArray backup = readFile(recovery::backupOf(m_path));
        const StoredGame stored = storedGame(randomGame({}, Seed{5}, 5));
        Library(m_folder->path()).games.makeCurrent(stored, {});

        Library library(m_folder->path());
        QVERIFY(library.health().newerFound);
        QVERIFY(isSameGame(library.games.loadCurrent(), stored.game));
        QCOMPARE(readFile(m_path), newer);
        QCOMPARE(readFile(recovery::backupOf(m_path)), backup);
    }

    void aNewerDatabasesLogIsLeftUntouched()
    {
        const QTemporaryDir killed;
        {
            Connection newer(m_path, Connection::Mode::ReadWrite);
            newer.run("PRAGMA user_version = 9999");
            copyFiles(m_folder->path(), killed.path());
        }
        const QString path = databasePath(killed.path());
        const QByteArray before = readFile(path) + readFile(path + "-wal");
        QVERIFY(Library(killed.path()).health().newerFound);
        QCOMPARE(readFile(path) + readFile(path + "-wal"), before);
    }

    void playGoesOnWhenTheDiskFills()
    {
        std::optional<Library> library(m_folder->path());
        playThrough<FullDisk>(library);
    }

    void playGoesOnFromALaunchOnAFullDisk()
    {
        std::optional<Library> library;
        playThrough<FullDisk>(library);
    }

    void playGoesOnInAReadOnlyFolder()
    {
        std::optional<Library> library;
        playThrough<ReadOnlyFolder>(library, m_folder->path());
    }
};

TWENTY48_TEST(FaultsTest)
#include "faults_test.moc"
