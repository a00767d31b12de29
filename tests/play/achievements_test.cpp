#include "app/play/achievements.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class AchievementsTest : public QObject {
    Q_OBJECT

    /// Notes every achievement of the games on a table.
    struct Watched : Table {
        Watched() { watch(); }

        void watch()
        {
            tracker.emplace(library->games.leaderboard());
            tracker->begin(session->current());
            QObject::connect(&*session, &Session::gameSwitched, [this] { tracker->begin(session->current()); });
            QObject::connect(&*session, &Session::stepped, [this](const Step& step) {
                const Achievements found = tracker->after(step, session->current(), session->bests());
                if (found.newBest)
                    bestsPassed.emplace_back(game().score().points() - step.gained.points(), game().score().points());
                if (found.firstTile && step.after[found.firstTile->at] == found.firstTile->tile)
                    firstTiles.push_back(found.firstTile->tile.value());
            });
        }

        void begin(std::uint64_t seed) { session->start(Setup::dealt({}, Seed{seed})); }
        void playUntil(std::uint64_t tile)
        {
            while (game().board().topTile().value() < tile && !game().isOver())
                play(1);
            QCOMPARE(game().board().topTile().value(), tile);
        }
        Leaderboard leaderboard() const { return library->games.leaderboard(); }

        std::optional<AchievementTracker> tracker;
        /// The scores before and after the move.
        std::vector<std::pair<std::uint64_t, std::uint64_t>> bestsPassed;
        QList<std::uint64_t> firstTiles;
    };

private slots:
    void theBestIsPassedOnceByTheMoveThatPassesIt()
    {
        Watched table;
        table.play(20);
        QVERIFY(table.bestsPassed.empty()); // A first game has nothing to pass.
        const std::uint64_t best = table.game().score().points();
        table.begin(2);
        table.play(40);
        QCOMPARE(table.bestsPassed.size(), 1U);
        QVERIFY(table.bestsPassed[0].first <= best && best < table.bestsPassed[0].second);

        table.restart();
        table.watch();
        table.play(20);
        QCOMPARE(table.bestsPassed.size(), 1U);
    }

    void aTileIsFirstOnlyOnce()
    {
        Watched table;
        table.playUntil(64);
        table.session->undo();
        table.session->redo();
        QCOMPARE(table.firstTiles, QList<std::uint64_t>{64});

        table.session->remove(table.session->current().id);
        table.begin(2);
        table.playUntil(64);
        QCOMPARE(table.firstTiles, QList<std::uint64_t>{64});
        table.session->start(Setup::dealt(Rules::classic({5, 5}), Seed{3}));
        table.playUntil(64);
        QCOMPARE(table.firstTiles, (QList<std::uint64_t>{64, 64}));
    }

    void theCoachAndPracticeEarnNothingAndTakeNothing()
    {
        Watched table;
        table.play(10);
        table.session->start(Setup::typed(boardOf("512 512 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), {}, Seed{5}));
        table.session->play(Direction::Left);
        table.begin(2);
        for (int turn = 0; table.game().board().topTile().value() < 64 && !table.game().isOver(); ++turn)
            table.session->play(allDirections[turn % 4], Session::Mover::Coach);
        QCOMPARE(table.game().board().topTile().value(), 64U);
        QVERIFY(table.bestsPassed.empty() && table.firstTiles.empty());

        table.session->start(Setup::dealt({}, Seed{1}));
        table.playUntil(64);
        QCOMPARE(table.firstTiles, QList<std::uint64_t>{64});
    }

    void aTileStaysThePlayersWhenTheCoachTakesOver()
    {
        Watched table;
        table.playUntil(32);
        for (int turn = 0; turn < 400; ++turn)
            table.session->play(allDirections[turn % 4], Session::Mover::Coach);
        QVERIFY(table.game().board().topTile().value() > 32);
        table.begin(2);
        QCOMPARE(table.leaderboard().marksFor(table.session->current().summary()).topTile.value(), 32U);
    }

    void aGameIsPlacedAmongFinishedGamesOfItsLike()
    {
        Watched table;
        const auto placing = [&] {
            const auto [place, among] = table.leaderboard().placingOf(table.session->current().summary());
            return QString("%1/%2").arg(place).arg(among);
        };
        table.play(10'000);
        const GameId high = table.session->current().id;
        table.begin(4);
        table.play(60); // Abandoned.
        table.begin(2);
        table.session->noteHint();
        table.play(35);
        QCOMPARE(placing(), "2/2");
        table.play(10'000);
        table.begin(3);
        table.play(15);
        QCOMPARE(placing(), "2/2");
        table.session->start(Setup::daily(std::chrono::sys_days(std::chrono::days(20'000))));
        table.play(3);
        QCOMPARE(placing(), "1/1");
        table.session->resume(table.session->previous().value());
        table.session->remove(high);
        QCOMPARE(placing(), "1/1");
    }

    void onlyTimesFromBeforeAPauseAreRecords_data()
    {
        QTest::addColumn<bool>("relaunches");
        QTest::newRow("turning away") << false;
        QTest::newRow("a relaunch") << true;
    }

    void onlyTimesFromBeforeAPauseAreRecords()
    {
        QFETCH(const bool, relaunches);
        Watched table;
        table.session->noteAway(); // Before the first move, there is nothing to pause.
        table.playUntil(16);
        QVERIFY(!table.session->hasClockPaused());
        if (relaunches)
            table.restart();
        else
            table.session->noteAway();
        table.playUntil(32);
        QVERIFY(table.session->hasClockPaused());

        table.restart();
        table.playUntil(64);
        const Leaderboard::TileRecords records = table.leaderboard().tileRecords({});
        QCOMPARE(records.fastest.back().tile.value(), 16U);
        QCOMPARE(records.fewestMoves.back().tile.value(), 64U);
        QVERIFY(table.leaderboard().tileRecords({}, table.session->current().id).fastest.empty());
        table.begin(2);
        QVERIFY(!table.session->hasClockPaused());
    }
};

TWENTY48_TEST(AchievementsTest)
#include "achievements_test.moc"
