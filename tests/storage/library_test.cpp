#include "app/platform/file_system.h"
#include "app/storage/library.h"
#include "tests/storage/stored.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class LibraryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        // Signs that mean something in a URI. Windows allows no question mark in a name.
        m_folder.emplace(QDir::tempPath() + "/Spiele #1 100%" + (onWindows ? "" : "?") + " ü-XXXXXX");
        QVERIFY(m_folder->isValid());
    }

    void everyKindOfGameComesBackWhole()
    {
        Random random(Seed{11});
        std::vector<StoredGame> games;
        for (int round = 0; round < 20; ++round) {
            const Rules rules{randomSize(random), random.below(101), 1 + random.below(4),
                              static_cast<Scoring>(random.below(2)), Tile::fromRank(2 + random.below(60))};
            Setup setup = round % 2 == 0 ? Setup::dealt(rules, Seed{random.next()})
                                         : Setup::typed(randomBoard(random, rules.size, 60), rules, Seed{~0ULL});
            if (setup.start.board.topTile().isEmpty())
                setup = Setup::daily(std::chrono::sys_days(), rules);
            Game game(setup);
            game.addTime(Duration(random.below(100'000)));
            playRandomly(game, random.below(700));
            for (int undos = random.below(5); undos > 0; --undos)
                game.undo();
            games.push_back(storedGame(game));
            games.back().bookmarks = {0, game.moveCount()};
            Library(m_folder->path()).games.save(games.back());
        }

        Library library(m_folder->path());
        QCOMPARE(library.games.list().size(), games.size());
        for (const StoredGame& stored : games) {
            QVERIFY(isSameGame(library.games.load(stored.id), stored.game));
            QCOMPARE(library.games.load(stored.id)->bookmarks, stored.bookmarks);
        }
    }

    void aMoveIsOnDiskWhenSaveReturns()
    {
        Library library(m_folder->path());
        StoredGame stored = storedGame(Game(Setup::dealt(Rules::classic({8, 8}), Seed{1})));
        library.games.makeCurrent(stored, {});
        for (std::uint64_t move = 0; move < 260; ++move) {
            playRandomly(stored.game, 1, Seed{move});
            library.games.save(stored);
            const Status onDisk = readStatus(databasePath(m_folder->path()));
            QVERIFY(isSameGame(std::make_unique<StoredGame>(onDisk.current.value()), stored.game));
        }
    }

    void aBestOutlivesItsDeletedGame()
    {
        StoredGame stored = storedGame(randomGame({}, Seed{2}, 80));
        stored.deleted = true;
        Library(m_folder->path()).games.save(stored);

        Library library(m_folder->path());
        QVERIFY(library.games.list().empty());
        QCOMPARE(library.games.bests({}).unaided, stored.game.score());
        QCOMPARE(library.games.bests(Rules::classic({5, 5})).unaided, Score());
    }

    void settingsStayText()
    {
        const SettingValues values{{"'); DROP TABLE games; --", "\"日本語\"\n"}};
        Library(m_folder->path()).settings.set(values);
        QCOMPARE(Library(m_folder->path()).settings.values(), values);
    }

    void aReviewIsForgottenWhenItsMovesChange()
    {
        Library library(m_folder->path());
        StoredGame stored = storedGame(randomGame({}, Seed{3}, 10));
        std::vector<coach::GradedMove> verdicts(
            10, {Direction::Up, Direction::Down, coach::Grade::Mistake, {0.25F, {}, 0.5F, 0.0F}, 0.75F, -0.5F});
        verdicts[4].rough = true;
        verdicts[5].byTable = true;
        library.games.save(stored);
        library.reviews.saveWhole(stored, verdicts, 50, {});
        const auto remembered = [&] { return library.reviews.load(stored).verdicts; };
        QCOMPARE(library.games.list().front().accuracy, 50);
        QVERIFY(remembered() == verdicts);

        stored.game.seek(2);
        playRandomly(stored.game, 8, Seed{77});
        QVERIFY(remembered().empty());
        library.games.save(stored);
        QVERIFY(!library.games.list().front().accuracy);
    }

    void anyChangeOfLineIsSavedThoughNobodySaysWhere()
    {
        Library library(m_folder->path());
        StoredGame stored = storedGame(Game(Setup::dealt(Rules::classic({8, 8}), Seed{1})));
        Random random(Seed{4});
        for (int round = 0; round < 40; ++round) {
            // Lengths on both sides of a chunk's end, and on it.
            const auto nearAChunkEnd = [&] { return std::max(0, 256 * random.below(4) + random.below(3) - 1); };
            stored.game.seek(nearAChunkEnd());
            playRandomly(stored.game, nearAChunkEnd(), Seed{random.next()});
            library.games.save(stored);
            QVERIFY(isSameGame(library.games.load(stored.id), stored.game));
        }
    }

    void notesAreKeptByKindAndGoWithTheirGame()
    {
        StoredGame stored = storedGame(randomGame({}, Seed{3}, 10));
        const QJsonObject line{{"moves", "'); DROP TABLE notes; -- 日本語"}};
        {
            Library library(m_folder->path());
            library.games.save(stored);
            library.notes.put("line", {stored.id, "7"}, line);
            library.notes.put("lesson", {.name = "corner"}, {{"step", 3}});
            library.notes.put("lesson", {.name = "chain"}, {{"step", 1}});
            library.notes.put("lesson", {.name = "chain"}, {});
        }
        {
            Library library(m_folder->path());
            QVERIFY(library.notes.find("line", stored.id) == (NoteStore::Notes{{{stored.id, "7"}, line}}));
            QVERIFY(library.notes.find("line", GameId{1}).empty());
            stored.deleted = true;
            library.games.save(stored);
        }
        const Library library(m_folder->path());
        QVERIFY(library.notes.find("line").empty() && !library.health().recovery);
        QVERIFY(library.notes.find("lesson") == (NoteStore::Notes{{{.name = "corner"}, {{"step", 3}}}}));
    }

    void aMoveInALongGameDoesNotCopyIt()
    {
        const StoredGame longGame = storedGame(randomGame(Rules::classic({8, 8}), Seed{1}, 200'000));
        Library(m_folder->path()).games.makeCurrent(longGame, {});
        Library library(m_folder->path());
        const std::shared_ptr<StoredGame> resumed = library.games.loadCurrent();
        const qint64 before = heapBytes();
        playRandomly(resumed->game, 1);
        library.games.makeCurrent(resumed, {});
        const qint64 growth = heapBytes() - before;
        QVERIFY2(growth < 400'000, QByteArray::number(growth)); // A stored turn takes three bytes.
    }

    void onlyTheGameSavedLastIsHeld()
    {
        Library library(m_folder->path());
        SharedGame stored = std::make_shared<StoredGame>(storedGame(randomGame({}, Seed{1}, 50)));
        library.games.save(stored);
        const std::weak_ptr<const StoredGame> first = std::exchange(stored, nullptr);
        library.games.save(storedGame(randomGame({}, Seed{2}, 50)));
        QVERIFY(first.expired());
    }

    void twoBackupsTakeTurns()
    {
        for (const char* theme : {"first", "second", "third"})
            Library(m_folder->path()).settings.set({{"theme", theme}});
        const auto themeIn = [&](const char* name) {
            return Connection(m_folder->filePath(name), Connection::Mode::Frozen).value("SELECT value FROM settings");
        };
        QCOMPARE(themeIn("twenty48.db.backup"), "third");
        QCOMPARE(themeIn("twenty48.db.backup.older"), "second");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 3);
    }

    void aBackupIsMadeBetweenGamesOnceTheLastIsOld()
    {
        Library(m_folder->path()).settings.set({{"theme", "dark"}});
        dateAsYesterday(m_folder->filePath("twenty48.db.backup"));
        Library library(m_folder->path());
        library.games.backUpSoon();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_folder->filePath("twenty48.db.backup.older")), 60'000);
    }

    void aDisownedGamesPuzzlesStayGone()
    {
        StoredGame imported = storedGame(randomGame({}, Seed{3}, 1));
        imported.ranked = false;
        const DrillCard card{imported.id, 0, {}, imported.game.setup().start.board, {}};
        const Timestamp later = now() + std::chrono::days(2);
        {
            Library library(m_folder->path());
            library.games.save(imported);
            library.reviews.setClaimed(imported.id, true);
            library.reviews.saveWhole(imported, {&card.verdict, 1}, 50, {&card, 1});
            library.reviews.puzzles().noteAnswer(card, true);
            QCOMPARE(library.reviews.puzzles().dealCards(9, later).size(), 1U);
        }
        Library(m_folder->path()).reviews.setClaimed(imported.id, false);
        QVERIFY(Library(m_folder->path()).reviews.puzzles().dealCards(9, later).empty());

        // Nor does a repair bring them back, though the older backup has the claim.
        QVERIFY(QFile::remove(databasePath(m_folder->path())));
        Library library(m_folder->path());
        QVERIFY(library.health().recovery && library.reviews.puzzles().dealCards(9, later).empty());
        library.reviews.setClaimed(imported.id, true);
        QCOMPARE(library.reviews.puzzles().dealCards(9, later).at(0).schedule.solvedInARow, 1);
    }

    void aLaunchThatChangesNothingMakesNoBackup()
    {
        Library(m_folder->path()).settings.set({{"theme", "dark"}});
        const auto backup = platform::stampOf(m_folder->filePath("twenty48.db.backup"));
        Library(m_folder->path()).settings.set({{"theme", "dark"}});
        QVERIFY(backup && platform::stampOf(m_folder->filePath("twenty48.db.backup")) == backup);
    }
};

TWENTY48_TEST(LibraryTest)
#include "library_test.moc"
