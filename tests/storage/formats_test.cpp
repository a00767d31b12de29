#include "app/platform/file_system.h"
#include "app/storage/library.h"
#include "app/storage/sql/blobs.h"
#include "tests/storage/stored.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// Each fixture was written by the first version with its format, and never changes.
class FormatsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    void place(const char* fixture, const QString& name = "twenty48.db") const
    {
        writeFile(m_folder->filePath(name), readFile(dataPath(fixture)));
    }

    /// Each of format 2's other folders holds only the files that differ from those of `closed`.
    void placeFolder(const QString& fixture) const
    {
        for (const QFileInfo& file : QDir(dataPath(fixture)).entryInfoList(QDir::Files))
            writeFile(m_folder->filePath(file.fileName()), readFile(file.filePath()));
    }

    static void checkFolderGames(const Library& library, std::size_t extraGames)
    {
        std::vector<GameSummary> games = library.games.list();
        std::ranges::sort(games, {}, &GameSummary::id);
        QCOMPARE(games.size(), 5 + extraGames);
        const auto game = [&](std::size_t index) { return library.games.load(games[index].id); };
        QVERIFY(games[0].ranked && games[0].over && !games[1].ranked);
        QVERIFY(game(2)->game.setup() == Setup::daily(std::chrono::sys_days(std::chrono::days(20'812))));
        QVERIFY(games[3].strict && games[3].rules == (Rules{{3, 5}, 50, 2, Scoring::Flat, Tile::fromRank(6)}));
        QCOMPARE(toText(game(3)->game.board()), "8 2 0 0 0/8 4 2 0 2/4 2 0 0 4");

        const auto longest = game(4);
        QVERIFY(longest->game.moveCount() == 267 && longest->game.turns().size() == 270);
        QVERIFY(longest->game.score() == Score(2352) && longest->game.facts().undos == 3 &&
                longest->game.facts().hints == 1);
        QCOMPARE(longest->bookmarks, (std::set<std::size_t>{2, 280}));
        QCOMPARE(longest->milestones.reached.back().tile.value(), 128U);
        QCOMPARE(library.notes.find("lines", longest->id).at({longest->id}).value("lines")[0]["turns"], "R234");
        QCOMPARE(library.games.bests({}).unaided, Score(20'480));                  // From another program.
        QCOMPARE(library.games.bests(Rules::classic({5, 5})).unaided, Score(156)); // Of a deleted game.
    }

    static void checkFolderLearning(Library& library)
    {
        constexpr Timestamp morning{std::chrono::days(20'000)};
        constexpr Timestamp later = morning + std::chrono::days(30);
        QCOMPARE(library.settings.values().value("language"), "de");
        QCOMPARE(library.notes.find("lesson").at({.name = "corner"}).value("solved"), 3);
        QVERIFY(!library.notes.find("lesson").contains({.name = "removed"}));
        QCOMPARE(library.notes.find("endgame-record").begin()->second.value("won"), 2);
        QCOMPARE(library.notes.find("habits").size(), 2U);
        const auto isClaimed = [&](GameId id) { return library.reviews.isClaimed(id); };
        QCOMPARE(std::ranges::count_if(library.games.list(), isClaimed, &GameSummary::id), 1);
        QCOMPARE(library.reviews.puzzles().rating(coach::Habit::BreaksChain).steps(), 5);

        const std::vector<MissedPuzzle> missed = library.reviews.puzzles().due(later);
        QCOMPARE(missed.size(), 2U);
        QCOMPARE(toText(missed[0].board), "8192 4096 2048 1024/64 128 256 512/0 8 4 0/0 2 0 0");
        const coach::EndgameSlip slip = missed[0].endgame.value();
        QVERIFY(slip.formation == coach::Formation(missed[0].board, Tile::fromRank(6)));
        QVERIFY(slip.played == Direction::Right && slip.chances == (coach::MoveValues{0.9, 0.5, {}, {}}));
        QCOMPARE(toText(missed[1].board), "0 0 0 0/2 0 0 0/4 8 0 2/256 64 16 4");
        QVERIFY(missed[1].habit == coach::Habit::TrapsTile &&
                missed[1].schedule == (coach::PuzzleSchedule{2, morning}));
        library.reviews.puzzles().keep({missed[1].board, missed[1].habit, {3, morning}});
        QCOMPARE(library.reviews.puzzles().due(later).size(), 2U);
        library.reviews.puzzles().keep(missed[1]);

        // Reviews and their puzzles show while the coach is the one that made them, and are then made again.
        QCOMPARE(library.reviews.outdatedGames().size(), coach::reviewVersion == 6 ? 0U : 2U);
        const std::vector<DrillCard> cards = library.reviews.puzzles().dealCards(9, later);
        QCOMPARE(cards.size(), coach::reviewVersion == 6 ? 2U : 0U);
        for (const DrillCard& card : cards) {
            const auto reviewed = library.games.load(card.game);
            const ReviewStore::Remembered review = library.reviews.load(*reviewed);
            QVERIFY(review.whole && review.verdicts == std::vector{card.verdict});
            QVERIFY(card.board == reviewed->game.setup().start.board);
            QVERIFY(card.schedule.triedAt == (reviewed->ranked ? morning : Timestamp()));
        }
    }

    /// Both single files hold these games.
    static void checkGames(const Library& library)
    {
        std::vector<GameSummary> games = library.games.list();
        std::ranges::sort(games, {}, &GameSummary::startedAt);
        QCOMPARE(games.size(), 6U);
        const auto game = [&](std::size_t index) { return library.games.load(games[index].id); };

        QCOMPARE(toText(game(0)->game.board()), "2 32 4 2/4 64 16 4/512 32 8 2/2 4 2 4");
        QCOMPARE(game(0)->game.turns().size(), 320U);
        QCOMPARE(game(0)->game.facts().timePlayed, Duration(1726));
        QCOMPARE(game(0)->bookmarks, std::set<std::size_t>{2});
        QVERIFY(game(0)->milestones.reached.back() == (Milestone{Tile::fromRank(9), 268, Duration(1438)}));
        QVERIFY(game(1)->game.setup() == Setup::daily(std::chrono::sys_days(std::chrono::days(20'812))));
        QVERIFY(game(2)->game.setup() == Setup::dealt({{3, 5}, 50, 2, Scoring::Flat, Tile::fromRank(6)}, Seed{~0ULL}));
        QVERIFY(!games[3].ranked && games[3].position.score == Score(1ULL << 49));
        QVERIFY(game(5)->game.setup().strict);

        const auto current = library.games.loadCurrent();
        QCOMPARE(current->game.moveCount(), 297U);
        QCOMPARE(current->game.positionAt(300).score, Score(3696));
        QVERIFY(current->game.facts().undos == 3 && current->game.facts().hints == 1);

        QCOMPARE(library.games.bests({}).unaided, Score(20'480));                 // From another program.
        QCOMPARE(library.games.bests(Rules::classic({5, 5})).unaided, Score(56)); // Of a deleted game.
        QCOMPARE(library.settings.values().value("theme"), "dark");
        QVERIFY(!games[0].accuracy);
    }

    /// Its review is by an earlier coach: all still there and readable, but not shown until it is made again.
    void checkOldReview(Library& library) const
    {
        const auto value = [&](const char* sql) { return runSql(m_folder->path(), sql); };
        const auto reviewed = library.games.load(GameId{value("SELECT game FROM reviews").toLongLong()});
        QCOMPARE(qRound(value("SELECT MAX(accuracy) FROM reviews").toDouble()), 80);
        QCOMPARE(blobs::toVerdicts(value("SELECT verdicts FROM reviews").toByteArray()).size(), 320U);
        const auto card = blobs::toVerdicts(value("SELECT verdict FROM puzzles").toByteArray());
        QVERIFY(card.size() == 1 && card[0].grade == coach::Grade::Blunder && !card[0].rough);
        QCOMPARE(value("SELECT board FROM puzzles").toByteArray(),
                 blobs::fromBoard(reviewed->game.positionAt(319).board).toHex());
        QVERIFY(library.reviews.puzzles().dealCards(9).empty());
        QVERIFY(library.reviews.outdatedGames() == std::vector{reviewed->id});
    }

private slots:
    void init() { m_folder.emplace(); }

    void format1OpensWhole()
    {
        place("library-v1.db");
        for (int launch = 0; launch < 2; ++launch) {
            Library library(m_folder->path());
            checkGames(library);
            checkOldReview(library);
            QVERIFY(!library.health().recovery && !library.health().writeError);
            library.settings.set({{"launch", QString::number(launch)}});
        }
        QCOMPARE(runSql(m_folder->path(), "PRAGMA user_version"), 3);
    }

    void aFolderOpensWhole_data()
    {
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("extra");
        QTest::newRow("format 3") << "library-v3" << "";
        QTest::newRow("format 2") << "library-v2/closed" << "";
        QTest::newRow("a log after a kill") << "library-v2/closed" << "killed";
        QTest::newRow("unsaved games") << "library-v2/closed" << "unsaved";
        QTest::newRow("games from beside a newer database") << "library-v2/closed" << "newer";
        QTest::newRow("a fuller backup") << "library-v2/closed" << "fuller";
        QTest::newRow("a repair that was cut short") << "library-v2/closed" << "repair";
    }

    void aFolderOpensWhole()
    {
        QFETCH(const QString, base);
        QFETCH(const QString, extra);
        placeFolder(base);
        if (!extra.isEmpty())
            placeFolder("library-v2/" + extra);
        if (extra == "repair")
            QVERIFY(QFile::remove(databasePath(m_folder->path())));
        for (int launch = 0; launch < 2; ++launch) {
            Library library(m_folder->path());
            QVERIFY(!library.health().writeError);
            QCOMPARE(library.health().recovery.has_value(), launch == 0 && !extra.isEmpty() && extra != "killed");
            checkFolderGames(library, extra.isEmpty() ? 0 : 1);
            checkFolderLearning(library);
            QCOMPARE(library.games.hasSeenTilesOf(storedGame(Game(Setup::dealt(Rules::classic({7, 7}), Seed{7})))),
                     !extra.isEmpty());
            QCOMPARE(library.notes.find("lesson").contains({.name = "chain"}), !extra.isEmpty());
            QCOMPARE(library.settings.values().contains("show-clock"), !extra.isEmpty());
            const bool isExtraOnTheBoard = !extra.isEmpty() && extra != "newer" && extra != "fuller";
            QCOMPARE(library.games.loadCurrent()->game.moveCount(), isExtraOnTheBoard ? 3U : 267U);
        }
    }

    void format2sUnsavedGamesAreFoundInEveryFolderThatItUsed()
    {
        // Version 1.0 made its folder among the temporary files under this name.
        const QTemporaryDir temporary;
        const QByteArray usual = qgetenv("TMPDIR");
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        QDir(temporary.path()).mkdir("twenty48-" + QString::number(QFileInfo(temporary.path()).ownerId()));
        QCOMPARE(platform::formerSpareFolders().size(), 1);

        const QFileInfo fixture = QDir(dataPath("library-v2/unsaved")).entryInfoList(QDir::Files).at(0);
        for (const QString& folder : platform::spareFolders() + platform::formerSpareFolders()) {
            m_folder.emplace();
            placeFolder("library-v2/closed");
            // The name begins with a hash of the database's path.
            const QByteArray hash =
                QCryptographicHash::hash(databasePath(m_folder->path()).toUtf8(), QCryptographicHash::Sha1);
            const QString unsaved = folder + "/unsaved-" + hash.toHex().left(16) + "-3e8a883a29088214.db";
            QVERIFY(QDir().mkpath(folder));
            writeFile(unsaved, readFile(fixture.filePath()));
            checkFolderGames(Library(m_folder->path()), 1);
            QVERIFY(!QFile::exists(unsaved));
        }
    }

    void aCopyOfAGameThatWentAnotherWayKeepsItsBest()
    {
        StoredGame further = storedGame(randomGame({}, Seed{1}, 20));
        StoredGame later = further;
        playRandomly(further.game, 40);
        playRandomly(later.game, 2, Seed{2});
        later.recency = Recency{1};
        const QTemporaryDir side;
        Library(side.path()).games.save(further);
        Library(m_folder->path()).games.save(later);
        for (int launch = 0; launch < 2; ++launch) {
            QVERIFY(QFile::copy(databasePath(side.path()), m_folder->filePath("twenty48.db.backup.fuller")));
            const Library library(m_folder->path());
            QVERIFY(isSameGame(library.games.load(later.id), later.game) && library.games.twinOf(further.game));
            QCOMPARE(library.games.bests({}).unaided, further.game.score());
            QCOMPARE(library.games.list().size(), 2U);
        }
    }

    void statusReadsFormat2WithItsLog()
    {
        placeFolder("library-v2/killed");
        const Status status = readStatus(databasePath(m_folder->path()));
        QVERIFY(status.games == 6 && status.current.value().game.moveCount() == 3);
        for (const QString name : {"twenty48.db", "twenty48.db-wal"})
            QCOMPARE(readFile(m_folder->filePath(name)), readFile(dataPath("library-v2/killed/" + name)));
    }

    void format2OpensWhole()
    {
        place("library-v2.db");
        Library library(m_folder->path());
        checkGames(library);
        checkOldReview(library);
        QCOMPARE(library.notes.find("lesson").at({.name = "corner"}).value("step"), 3);
        QCOMPARE(runSql(m_folder->path(), "SELECT SUM(repeated_seed) FROM games WHERE seed = 48 AND rules LIKE '6x6%'"),
                 1);
        QVERIFY(!library.health().recovery && !library.health().writeError);
    }

    void statusReadsFormat1AndLeavesIt()
    {
        place("library-v1.db");
        const Status status = readStatus(databasePath(m_folder->path()));
        QCOMPARE(status.current.value().game.moveCount(), 297U);
        QCOMPARE(status.games, 6U);
        QCOMPARE(readFile(databasePath(m_folder->path())), readFile(dataPath("library-v1.db")));
    }

    void format1IsReadWhereItCannotBeMigrated()
    {
        place("library-v1.db");
        const ReadOnlyFolder readOnly(m_folder->path());
        const Library library(m_folder->path());
        QVERIFY(library.health().writeError && !library.health().unreadable);
        checkGames(library);
    }

    void aDamagedFormat1IsRepairedFromItselfOrItsBackup_data()
    {
        QTest::addColumn<int>("zeroed");
        QTest::newRow("itself") << 16;
        QTest::newRow("its backup") << 1'000'000;
    }

    void aDamagedFormat1IsRepairedFromItselfOrItsBackup()
    {
        QFETCH(const int, zeroed);
        QByteArray bytes = readFile(dataPath("library-v1.db"));
        if (zeroed > bytes.size())
            place("library-v1.db", "twenty48.db.backup");
        std::fill_n(bytes.begin(), std::min<qsizetype>(zeroed, bytes.size()), 0);
        writeFile(databasePath(m_folder->path()), bytes);
        const Library library(m_folder->path());
        checkGames(library);
        QCOMPARE(library.health().recovery.value().games, 6U);
    }

    void aSideFileIsMergedOnce()
    {
        const StoredGame mine = storedGame(randomGame(Rules::classic({7, 7}), Seed{1}, 20));
        Library(m_folder->path()).games.makeCurrent(mine, {});
        place("library-v1.db", "twenty48-format1.db");
        place("library-v1.db", "twenty48-format1.db.backup");
        QCOMPARE(Library(m_folder->path()).health().recovery.value().games, 6U);

        const Library library(m_folder->path());
        QVERIFY(!library.health().recovery && isSameGame(library.games.loadCurrent(), mine.game));
        QCOMPARE(library.games.list().size(), 7U);
        QCOMPARE(library.games.bests({}).unaided, Score(20'480));
        QCOMPARE(readFile(m_folder->filePath("twenty48-format1.db.merged")), readFile(dataPath("library-v1.db")));
    }
};

TWENTY48_TEST(FormatsTest)
#include "formats_test.moc"
