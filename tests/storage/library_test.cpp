#include "app/storage/blobs.h"
#include "app/storage/game_table.h"
#include "app/storage/review_table.h"
#include "app/storage/schema.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class LibraryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(QDir::tempPath() + "/Spiele #1 100%? ü-XXXXXX"); }

    void everyKindOfGameComesBackWhole()
    {
        Random random(Seed{11});
        std::vector<SharedGame> games;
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
            games.back()->bookmarks = {0, game.moveCount()};
            Library(m_folder->path()).save(games.back());
        }

        Library library(m_folder->path());
        QCOMPARE(library.games().size(), games.size());
        for (const SharedGame& stored : games) {
            QVERIFY(isSameGame(library.load(stored->id), stored->game));
            QCOMPARE(library.load(stored->id)->bookmarks, stored->bookmarks);
        }
    }

    void aMoveIsOnDiskWhenSaveReturns()
    {
        Library library(m_folder->path());
        const SharedGame stored = storedGame(Game(Setup::dealt(Rules::classic({8, 8}), Seed{1})));
        library.save(stored);
        const auto reader = openForReading(databasePath(m_folder->path()));
        for (std::uint64_t move = 0; move < 260; ++move) {
            playRandomly(stored->game, 1, Seed{move});
            library.save(stored);
            QVERIFY(isSameGame(gameTable::load(*reader, stored->id), stored->game));
        }
    }

    void aBestOutlivesItsDeletedGame()
    {
        const SharedGame stored = storedGame(randomGame({}, Seed{2}, 80));
        stored->deleted = true;
        Library(m_folder->path()).save(stored);

        Library library(m_folder->path());
        QVERIFY(library.games().empty());
        QCOMPARE(library.bests({}).unaided, stored->game.score());
        QCOMPARE(library.bests(Rules::classic({5, 5})).unaided, Score());
    }

    void settingsStayText()
    {
        const SettingValues values{{"'); DROP TABLE games; --", "\"日本語\"\n"}};
        Library(m_folder->path()).setSettings(values);
        QCOMPARE(Library(m_folder->path()).settings(), values);
    }

    void aReviewIsForgottenWhenItsMovesChange()
    {
        Library library(m_folder->path());
        const SharedGame stored = storedGame(randomGame({}, Seed{3}, 10));
        std::vector<coach::Verdict> verdicts(
            10, {Direction::Up, Direction::Down, coach::Grade::Mistake, {0.25F, {}, 0.5F, 0.0F}, 0.75F, -0.5F});
        verdicts[4].rough = true;
        library.save(stored);
        library.write(
            [&](Connection& database) { reviewTable::save(database, stored->id, stored->game.turns(), verdicts); });
        const auto remembered = [&] {
            std::vector<coach::Verdict> found;
            library.read([&](Connection& database) { found = reviewTable::load(database, *stored); });
            return found;
        };
        QVERIFY(remembered() == verdicts);

        stored->game.seek(2);
        playRandomly(stored->game, 8, Seed{77});
        QVERIFY(remembered().empty());
    }

    /// The fixture was written by version 1.0, and never changes.
    void format1OpensWhole()
    {
        writeFile(databasePath(m_folder->path()), readFile(dataPath("library-v1.db")));
        Library library(m_folder->path());
        std::vector<GameSummary> games = library.games();
        std::ranges::sort(games, {}, &GameSummary::startedAt);
        QCOMPARE(games.size(), 6U);
        const auto game = [&](std::size_t index) { return library.load(games[index].id); };

        QCOMPARE(toText(game(0)->game.board()), "2 32 4 2/4 64 16 4/512 32 8 2/2 4 2 4");
        QCOMPARE(game(0)->game.turns().size(), 320U);
        QCOMPARE(game(0)->game.facts().timePlayed, Duration(1726));
        QCOMPARE(game(0)->bookmarks, std::set<std::size_t>{2});
        QVERIFY(game(0)->milestones.back() == (Milestone{Tile::fromRank(9), 268, Duration(1438)}));
        QVERIFY(game(1)->game.setup() == Setup::daily(std::chrono::sys_days(std::chrono::days(20'812))));
        QVERIFY(game(2)->game.setup() == Setup::dealt({{3, 5}, 50, 2, Scoring::Flat, Tile::fromRank(6)}, Seed{~0ULL}));
        QVERIFY(!games[3].ranked && games[3].position.score == Score(1ULL << 49));
        QVERIFY(game(5)->game.setup().strict);

        const SharedGame current = library.loadCurrent();
        QCOMPARE(current->game.moveCount(), 297U);
        QCOMPARE(current->game.positionAt(300).score, Score(3696));
        QVERIFY(current->game.facts().undos == 3 && current->game.facts().hints == 1);

        QCOMPARE(library.bests({}).unaided, Score(20'480));                 // From another program.
        QCOMPARE(library.bests(Rules::classic({5, 5})).unaided, Score(56)); // Of a deleted game.
        QCOMPARE(library.settings().value("theme"), "dark");

        // Its review is by an earlier coach: all still there and readable, but not shown until it is made again.
        const auto database = openForReading(databasePath(m_folder->path()));
        QCOMPARE(qRound(database->value("SELECT MAX(accuracy) FROM games").toDouble()), 80);
        QCOMPARE(blobs::toVerdicts(database->value("SELECT verdicts FROM reviews").toByteArray()).size(), 320U);
        const auto card = blobs::toVerdicts(database->value("SELECT verdict FROM drill_cards").toByteArray());
        QVERIFY(card.size() == 1 && card[0].grade == coach::Grade::Blunder && !card[0].rough);
        QCOMPARE(database->value("SELECT board FROM drill_cards").toByteArray(),
                 blobs::fromBoard(game(0)->game.positionAt(319).board));
        QVERIFY(!games[0].accuracy && !game(0)->accuracy && reviewTable::dealCards(*database, 9).empty());
        QVERIFY(reviewTable::outdatedGames(*database) == std::vector{games[0].id});
        QCOMPARE(reviewTable::outdatedCards(*database, games[0].id), std::set<std::size_t>{319});
        QVERIFY(!library.health().rescuedGames && !library.health().writeError);
    }
};

TWENTY48_TEST(LibraryTest)
#include "library_test.moc"
