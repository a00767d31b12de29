#include "app/common/locations.h"
#include "app/play/advisor.h"
#include "app/play/reviewer.h"
#include "engine/coach/practice/puzzle.h"
#include "engine/coach/review.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// The coach's threads, as the window uses them.
class CoachAtTheTableTest : public QObject {
    Q_OBJECT

    /// Only a hang takes this long, even under a sanitizer.
    static constexpr int patience = 240'000;

    coach::Coach m_coach{weightsFolder()};

private slots:
    void onlyTheLatestJobIsHeard()
    {
        Worker worker;
        QList<int> heard;
        for (int job = 0; job < 200; ++job) {
            worker.start([job, &heard](const std::stop_token&, const Worker::Report& report) {
                report([job, &heard] { heard << job; });
            });
            std::this_thread::yield();
        }
        QTRY_VERIFY_WITH_TIMEOUT(!heard.isEmpty(), patience);
        QCOMPARE(heard, QList{199});
    }

    void aJobThatThrowsIsReportedAndTheNextOneRuns()
    {
        Worker worker;
        std::vector<Failure> failures;
        connect(&worker, &Worker::failed, this, [&](const Failure& failure) { failures.push_back(failure); });
        const std::vector<Worker::Job> jobs{
            [](const std::stop_token&, const Worker::Report&) { throw std::bad_alloc(); },
            [](const std::stop_token&, const Worker::Report&) {
                throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
            },
            [](const std::stop_token&, const Worker::Report& report) { report([] { throw std::bad_alloc(); }); },
            [](const std::stop_token&, const Worker::Report&) { throw std::runtime_error("no room for the table"); }};
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            worker.start(jobs[job]);
            QTRY_COMPARE_WITH_TIMEOUT(failures.size(), job + 1, patience);
            QCOMPARE(failures.back().outOfMemory, job < 3);
        }
        QCOMPARE(failures.back().cause, "no room for the table");

        worker.start(jobs[0]);
        bool heard = false;
        worker.start([&](const std::stop_token&, const Worker::Report& report) { report([&] { heard = true; }); });
        QTRY_VERIFY_WITH_TIMEOUT(heard, patience);
        QCOMPARE(failures.size(), jobs.size());
    }

    void aHintIsForTheBoardAsItStands()
    {
        Table table;
        Advisor advisor(*table.session, m_coach);
        std::vector<coach::Hint> hints;
        connect(&advisor, &Advisor::hinted, this, [&](const coach::Hint& hint) { hints.push_back(hint); });
        for (int move = 0; move < 20; ++move) {
            advisor.requestHint();
            table.play(1);
        }
        QVERIFY(!table.game().facts().assisted());
        advisor.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(!hints.empty(), patience);
        QCOMPARE(hints.size(), 1U);
        QVERIFY(hints[0].ranking == coach::hintOn(m_coach, table.game().board(), {}).ranking);
        QCOMPARE(table.game().facts().hints, 1U);
    }

    void anyMoveTakesOverFromAutoplay()
    {
        Table table;
        Advisor advisor(*table.session, m_coach);
        advisor.setAutoplaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(table.game().moveCount() >= 5, patience);
        table.play(1);
        QVERIFY(!advisor.isAutoplaying());
        const std::size_t moves = table.game().moveCount();
        QTest::qWait(50);
        QCOMPARE(table.game().moveCount(), moves);
        QCOMPARE(table.game().facts().autoplayed, moves - 1);
        QCOMPARE(table.session->bests().unaided, Score());
    }

    void autoplayEndsWithTheGame()
    {
        Table table;
        Advisor advisor(*table.session, m_coach);
        table.session->continueOrStart(Rules::classic({2, 2}), false);
        advisor.setAutoplaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(!advisor.isAutoplaying(), patience);
        QVERIFY(table.game().isOver());
    }

    void aStrictGameGetsNoHelp()
    {
        Table table;
        Advisor advisor(*table.session, m_coach);
        table.session->continueOrStart({}, true);
        advisor.setAutoplaying(true);
        advisor.requestHint();
        QVERIFY(!advisor.isAutoplaying() && !advisor.canHelp());

        // A hint elsewhere shows how long one takes on this machine.
        Table other;
        Advisor free(*other.session, m_coach);
        free.requestHint();
        QVERIFY(QSignalSpy(&free, &Advisor::hinted).wait(patience));
        QTest::qWait(50);
        QVERIFY(!table.game().facts().assisted());
    }

    void missingWeightsAreReportedAndAHintStillComes()
    {
        Table table;
        const coach::Coach bare(pathOf(table.folder.path()));
        Advisor advisor(*table.session, bare);
        const QSignalSpy failures(&advisor, &Advisor::weightsFailed);
        QSignalSpy hints(&advisor, &Advisor::hinted);
        for (int round = 0; round < 2; ++round) {
            advisor.requestHint();
            QVERIFY(hints.wait(patience));
        }
        QCOMPARE(failures.count(), 1);
    }

    void aMissingFileConcernsOnlyItsOwnSize()
    {
        Table table;
        const QTemporaryDir weights;
        for (const QFileInfo& file : QDir(weightsFolder()).entryInfoList(QDir::Files)) {
            if (file.fileName() != "3x3.weights")
                QVERIFY(QFile::copy(file.absoluteFilePath(), weights.filePath(file.fileName())));
        }
        const coach::Coach lacking(pathOf(weights.path()));
        const Rules small = Rules::classic({3, 3});
        lacking.adviseAtOnce(boardOf("2 0 0/0 0 0/0 0 2"), small, coach::Level::Fast);
        Advisor advisor(*table.session, lacking);
        const QSignalSpy failures(&advisor, &Advisor::weightsFailed);
        table.play(3);
        advisor.requestHint();
        QVERIFY(QSignalSpy(&advisor, &Advisor::hinted).wait(patience));
        QCOMPARE(failures.count(), 0);
        advisor.reportWeights(small);
        QCOMPARE(failures.count(), 1);

        Reviewer reviewer(table.library->reviews, lacking, table.session->snapshot());
        reviewer.run();
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer.isRunning(), patience);
        QVERIFY(table.library->reviews.load(table.session->current()).whole);
    }

    void aBlunderComesBackAsAPuzzle()
    {
        Table table;
        startRanked(*table.session, boardOf(blunderBoard));
        table.session->play(blunderMove);

        Reviewer reviewer(table.library->reviews, m_coach, table.session->snapshot());
        reviewer.run();
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer.isRunning(), patience);
        const std::vector<DrillCard> cards = table.library->reviews.puzzles().dealCards(10);
        QCOMPARE(cards.size(), 1U);
        QCOMPARE(toText(cards[0].board), blunderBoard);
        const auto puzzle = coach::Puzzle::of(cards[0].rules, cards[0].board, cards[0].verdict);
        QVERIFY(puzzle.isSolvedBy(Direction::Up) && !puzzle.isSolvedBy(blunderMove));
    }

    void anotherPlayersBlunderIsAPuzzleOnlyWhileTheGameIsClaimed()
    {
        Table table;
        table.session->start(Setup::typed(boardOf(blunderBoard), {}, Seed{1}));
        table.session->play(blunderMove);
        Reviewer reviewer(table.library->reviews, m_coach, table.session->snapshot());
        reviewer.run();
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer.isRunning(), patience);
        QVERIFY(table.library->reviews.puzzles().dealCards(10).empty());
        reviewer.setClaimed(true);
        QCOMPARE(table.library->reviews.puzzles().dealCards(10).size(), 1U);
        reviewer.setClaimed(false);
        QVERIFY(table.library->reviews.puzzles().dealCards(10).empty());
    }

    void aReviewCanBeCancelledAndIsRemembered()
    {
        Table table;
        table.play(40);
        GameSnapshot stored = table.session->snapshot();
        Reviewer(table.library->reviews, m_coach, stored).run();
        QVERIFY(!table.library->games.list().front().accuracy);

        // The first move is graded alone, so a cancel at the first verdict leaves exactly one.
        Reviewer cancelled(table.library->reviews, m_coach, stored);
        connect(&cancelled, &Reviewer::changed, this, [&] {
            if (!cancelled.verdicts().empty())
                cancelled.cancel();
        });
        cancelled.run();
        QTRY_VERIFY_WITH_TIMEOUT(!cancelled.isRunning(), patience);
        // A longer review elsewhere gives it the time to finish, had it gone on.
        Table other;
        other.play(60);
        Reviewer elsewhere(other.library->reviews, m_coach, other.session->snapshot());
        elsewhere.run();
        QTRY_VERIFY_WITH_TIMEOUT(!elsewhere.isRunning(), patience);
        QCOMPARE(cancelled.verdicts().size(), 1U);
        QVERIFY(!table.library->games.list().front().accuracy);

        Reviewer reviewer(table.library->reviews, m_coach, stored);
        QVERIFY(reviewer.verdicts() == cancelled.verdicts());
        reviewer.run();
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer.isRunning(), patience);
        QCOMPARE(reviewer.verdicts().size(), 40U);
        QVERIFY(Reviewer(table.library->reviews, m_coach, stored).verdicts() == reviewer.verdicts());
        QVERIFY(table.library->reviews.load(*stored).whole);

        // Only the new moves are left to grade.
        for (Random slips(Seed{1}); !table.game().isOver();)
            table.session->play(allDirections[slips.below(4)]);
        stored = table.session->snapshot();
        Reviewer later(table.library->reviews, m_coach, stored);
        QCOMPARE(later.verdicts().size(), 40U);
        later.run();
        QTRY_VERIFY_WITH_TIMEOUT(!later.isRunning(), patience);
        QCOMPARE(table.library->games.list().front().accuracy, coach::summarise(later.verdicts()).tellingAccuracy());
        QVERIFY(table.library->reviews.load(*stored).whole);
    }
};

TWENTY48_TEST(CoachAtTheTableTest)
#include "coach_test.moc"
