#include "app/storage/sql/blobs.h"
#include "app/storage/status.h"
#include "tests/storage/stored.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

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

    /// Both fixtures hold these games.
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
    void checkOldReview(const Library& library) const
    {
        const auto value = [&](const char* sql) { return runSql(m_folder->path(), sql); };
        const auto reviewed = library.games.load(GameId{value("SELECT game FROM reviews").toLongLong()});
        QCOMPARE(qRound(value("SELECT MAX(accuracy) FROM reviews").toDouble()), 80);
        QCOMPARE(blobs::toVerdicts(value("SELECT verdicts FROM reviews").toByteArray()).size(), 320U);
        const auto card = blobs::toVerdicts(value("SELECT verdict FROM drill_cards").toByteArray());
        QVERIFY(card.size() == 1 && card[0].grade == coach::Grade::Blunder && !card[0].rough);
        QCOMPARE(value("SELECT board FROM drill_cards").toByteArray(),
                 blobs::fromBoard(reviewed->game.positionAt(319).board));
        QVERIFY(library.reviews.dealCards(9).empty());
        QVERIFY(library.reviews.outdatedGames() == std::vector{reviewed->id});
        QCOMPARE(library.reviews.load(*reviewed).outdatedCards, std::set<std::size_t>{319});
    }

private slots:
    void init() { m_folder.emplace(); }

    void format1OpensWholeAndIsKeptAsItWas()
    {
        place("library-v1.db");
        for (int launch = 0; launch < 2; ++launch) {
            Library library(m_folder->path());
            checkGames(library);
            checkOldReview(library);
            QVERIFY(!library.health().recovery && !library.health().writeError);
            library.settings.set({{"launch", QString::number(launch)}});
        }
        QCOMPARE(runSql(m_folder->path(), "PRAGMA user_version"), 2);
        QCOMPARE(readFile(m_folder->filePath("twenty48.db.before-format2")), readFile(dataPath("library-v1.db")));
    }

    void format2OpensWhole()
    {
        place("library-v2.db");
        const Library library(m_folder->path());
        checkGames(library);
        checkOldReview(library);
        QCOMPARE(library.notes.find("lesson").at({.name = "corner"}).value("step"), 3);
        const std::vector<GameSummary> attempts = library.games.attemptsAt(Seed{48}, {6, 6});
        QVERIFY(attempts.size() == 1 && attempts[0].facts.rehearsed);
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
