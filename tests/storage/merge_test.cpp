#include "app/storage/sql/game_table.h"
#include "app/storage/sql/merge.h"
#include "app/storage/sql/schema.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class MergeTest : public QObject {
    Q_OBJECT

    struct Copy {
        Copy(const StoredGame& stored, int revision)
        {
            schema::create(database);
            gameTable::save(database, stored, Revision{revision});
        }

        std::size_t takeIn(Copy& other) { return merge(database, std::array{&other.database}); }
        std::vector<GameRow> rows() { return gameTable::select(database, "TRUE ORDER BY ranked DESC"); }

        bool hasMovesOf(const Game& game)
        {
            return std::ranges::any_of(rows(), [&](const GameRow& row) {
                const Game kept = gameTable::load(database, row).game;
                return kept.turns().size() >= game.turns().size() &&
                       std::ranges::equal(kept.turns().first(game.turns().size()), game.turns());
            });
        }

        Connection database{QString(), Connection::Mode::InMemory};
    };

    static StoredGame playedOn(StoredGame stored, Random& random)
    {
        if (random.below(4) == 0)
            stored.game.noteHint();
        stored.game.addTime(Duration(random.below(2) * 100));
        const int moves = random.below(2) * random.below(300);
        playRandomly(stored.game, moves, Seed{random.next()});
        return stored;
    }

private slots:
    void twoHistoriesLoseNoMoveNoBestAndNoHelp()
    {
        Random random(Seed{9});
        const Rules rules = Rules::classic({6, 6});
        for (int round = 0; round < 60; ++round) {
            const StoredGame common = storedGame(randomGame(rules, Seed{random.next()}, 1 + random.below(300)));
            const StoredGame mine = playedOn(common, random);
            const StoredGame theirs = playedOn(common, random);
            Copy target(mine, 10 + random.below(3));
            Copy source(theirs, 10 + random.below(3));
            target.takeIn(source);

            QVERIFY(target.hasMovesOf(mine.game) && target.hasMovesOf(theirs.game));
            QCOMPARE(gameTable::bests(target.database, rules).unaided,
                     std::max(mine.game.facts().unaidedScore, theirs.game.facts().unaidedScore));
            const std::vector<GameRow> rows = target.rows();
            QCOMPARE(rows[0].summary.facts.assisted(), mine.game.facts().assisted() || theirs.game.facts().assisted());
            QCOMPARE(std::ranges::count_if(rows, [](const GameRow& row) { return row.summary.ranked; }), 1);
            QCOMPARE(target.takeIn(source), 0U);
            QVERIFY(target.rows() == rows);
        }
    }

    void anOlderCopyThatWasOpenedLaterAddsOnlyItsBookmarks()
    {
        StoredGame older = storedGame(randomGame({}, Seed{1}, 20));
        StoredGame further = older;
        older.bookmarks = {3};
        further.bookmarks = {30};
        playRandomly(further.game, 20);
        Copy target(older, 99);
        Copy source(further, 5);
        QCOMPARE(target.takeIn(source), 1U);
        QCOMPARE(target.rows().size(), 1U);
        QCOMPARE(target.rows()[0].summary.moves, 40U);
        QCOMPARE(target.rows()[0].bookmarks, "3 30 ");
    }

    void undoneMovesAndDeletedGamesStayGone()
    {
        const StoredGame before = storedGame(randomGame({}, Seed{1}, 20));
        Copy backup(before, 1);

        StoredGame undone = before;
        for (int undo = 0; undo < 5; ++undo)
            undone.game.undo();
        playRandomly(undone.game, 2, Seed{7});
        Copy afterUndo(undone, 2);
        QCOMPARE(afterUndo.takeIn(backup), 0U);
        QCOMPARE(afterUndo.rows().size(), 1U);

        StoredGame deleted = before;
        deleted.deleted = true;
        Copy afterDelete(deleted, 2);
        gameTable::purgeDeleted(afterDelete.database);
        backup.takeIn(afterDelete);
        QVERIFY(backup.rows() == afterDelete.rows() && backup.rows()[0].isPurged());
    }
};

TWENTY48_TEST(MergeTest)
#include "merge_test.moc"
