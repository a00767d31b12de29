#include "app/storage/backup.h"
#include "app/storage/game_table.h"
#include "app/storage/review_table.h"
#include "app/storage/schema.h"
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
    QString m_path;
    std::vector<SharedGame> m_games;

    std::size_t wholeGamesIn(Library& library) const
    {
        return std::ranges::count_if(
            m_games, [&](const SharedGame& stored) { return isSameGame(library.load(stored->id), stored->game); });
    }

    void spoilMovesOf(const SharedGame& stored) const
    {
        Connection(m_path, Connection::Mode::ReadWrite)
            .run("UPDATE chunks SET data = CAST(substr(data, 1, length(data) - 1) || x'01' AS BLOB) WHERE game = ?",
                 {static_cast<qint64>(stored->id)});
    }

    /// Plays on in `library` while `Fault` lasts, and checks that all of it is saved afterwards.
    template <typename Fault, typename... Arguments>
    void playThrough(std::optional<Library>& library, const Arguments&... arguments)
    {
        std::optional<Fault> fault(std::in_place, arguments...);
        if (!library)
            library.emplace(m_folder->path());
        const SharedGame old = library->load(m_games[0]->id);
        const SharedGame fresh = storedGame(randomGame(Rules::classic({8, 8}), Seed{99}, 300));
        if (old) {
            playRandomly(old->game, 5);
            library->save(old);
        }
        library->makeCurrent(fresh);
        const bool warned = library->health().writeError && library->holdsPlayedGames();
        const std::size_t listed = library->games().size();
        const Score best = library->bests(fresh->game.rules()).unaided;
        const bool findsHeld =
            library->inProgress(fresh->game.rules(), false) == fresh && library->twinOf(fresh->game) == fresh;
        fault.reset(); // Qt Test cannot log to a file until here.

        QVERIFY(old && warned && findsHeld);
        QCOMPARE(listed, m_games.size() + 1);
        QCOMPARE(best, fresh->game.score());
        QTRY_VERIFY_WITH_TIMEOUT(!library->health().writeError, 20'000);
        Library other(m_folder->path());
        QVERIFY(isSameGame(other.loadCurrent(), fresh->game));
        QVERIFY(isSameGame(other.load(old->id), old->game));
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_path = databasePath(m_folder->path());
        m_games.clear();
        Library library(m_folder->path());
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            m_games.push_back(storedGame(randomGame({}, Seed{seed}, 40)));
            library.save(m_games.back());
        }
        library.setSettings({{"theme", "dark"}});
    }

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
        QCOMPARE(library.settings().value("theme"), "dark");
        QCOMPARE(library.health().rescuedGames, m_games.size());
        QCOMPARE(readFile(library.health().damagedFile), ruined);
    }

    void aMissingDatabaseComesBackFromTheBackup()
    {
        QVERIFY(QFile::remove(m_path));
        Library library(m_folder->path());
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QVERIFY(library.health().rescuedGames && library.health().damagedFile.isEmpty());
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

    void aFullerBackupIsNotOverwritten()
    {
        const QByteArray backup = readFile(backupPathOf(m_path));
        Connection(m_path, Connection::Mode::ReadWrite).run("DELETE FROM games");
        Library(m_folder->path()).setSettings({{"theme", "light"}});
        QCOMPARE(readFile(backupPathOf(m_path) + ".fuller"), backup);
    }

    void withNoBackupMostGamesAreSalvaged()
    {
        QVERIFY(QFile::remove(backupPathOf(m_path)));
        QByteArray bytes = readFile(m_path);
        bytes.replace(bytes.size() - 8192, 4096, QByteArray(4096, '\xAB'));
        writeFile(m_path, bytes);

        Library library(m_folder->path());
        QVERIFY(wholeGamesIn(library) > m_games.size() / 2);
        QCOMPARE(readFile(library.health().damagedFile), bytes);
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

            const SharedGame fresh = storedGame(randomGame({}, Seed{1}, 9));
            {
                Library library(folder.path());
                for (const GameSummary& game : library.games()) {
                    if (const SharedGame stored = library.load(game.id))
                        QVERIFY(!formats::writeRecord(stored->record()).empty());
                }
                library.makeCurrent(fresh);
            }
            QVERIFY2(isSameGame(Library(folder.path()).loadCurrent(), fresh->game), qPrintable(QString::number(round)));
        }
    }

    void aChangedMoveIsNoticed()
    {
        spoilMovesOf(m_games[7]);
        Library library(m_folder->path());
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QVERIFY(!library.health().damagedFile.isEmpty());
    }

    void damageNeverReachesTheBackup()
    {
        spoilMovesOf(m_games[7]);
        Library(m_folder->path()).setSettings({{"theme", "light"}});
        Library library(m_folder->path());
        QVERIFY(library.health().rescuedGames);
        QCOMPARE(wholeGamesIn(library), m_games.size());
        QCOMPARE(library.settings().value("theme"), "light");
    }

    void movesLostSinceTheBackupLeaveThePositionAndTheOlderGame()
    {
        const SharedGame played = m_games[7];
        const Game older = played->game;
        playRandomly(played->game, 10);
        gameTable::save(*openForWriting(m_path), *played);
        spoilMovesOf(played);

        Library library(m_folder->path());
        const SharedGame latest = library.load(played->id);
        QVERIFY(formats::readAnything(formats::writeRecord(latest->record())).record->game.board() ==
                played->game.board());
        QVERIFY(isSameGame(library.twinOf(older), older));
    }

    void aDamagedReviewIsPassedOver()
    {
        Library library(m_folder->path());
        library.write([&](Connection& database) {
            const auto id = static_cast<qint64>(m_games[0]->id);
            database.run("INSERT INTO reviews VALUES (?, ?, 0, x'ffff')", {id, coach::reviewVersion});
            database.run("INSERT INTO drill_cards VALUES (?, 0, x'00', x'ffff', 0, 0)", {id});
            database.run("INSERT INTO drill_cards VALUES (?, 1, x'00', ?, 0, 0)",
                         {id, QByteArray(27, 'x') + static_cast<char>(coach::reviewVersion)});
        });
        std::size_t found = 1;
        library.read([&](Connection& database) {
            found = reviewTable::load(database, *m_games[0]).size() + reviewTable::dealCards(database, 9).size();
        });
        QVERIFY(found == 0 && !library.health().rescuedGames);
    }

    void aFullDiskIsToldFromOtherFaults()
    {
        Library library(m_folder->path());
        library.read([](Connection& database) { database.run("PRAGMA max_page_count = 1"); });
        library.save(storedGame(randomGame(Rules::classic({8, 8}), Seed{1}, 5000)));
        QCOMPARE(library.health().writeError.value().kind(), StorageError::Kind::DiskFull);
    }

    void aNewerDatabaseIsLeftUntouched()
    {
        Connection(m_path, Connection::Mode::ReadWrite).run("PRAGMA user_version = 9999");
        const QByteArray newer = readFile(m_path);
        const QByteArray backup = readFile(backupPathOf(m_path));
        const SharedGame stored = storedGame(randomGame({}, Seed{5}, 5));
        Library(m_folder->path()).makeCurrent(stored);

        Library library(m_folder->path());
        QVERIFY(library.health().newerFound);
        QVERIFY(isSameGame(library.loadCurrent(), stored->game));
        QCOMPARE(readFile(m_path), newer);
        QCOMPARE(readFile(backupPathOf(m_path)), backup);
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
