#include "engine/coach/evaluation/network.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/support/machine.h"
#include "engine/coach/training/model.h"
#include "engine/coach/training/trainer.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <atomic>
#include <thread>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class CoachThreadsTest : public QObject {
    Q_OBJECT

    /// Every move that a network learns from adds to the errors that its weights have seen.
    static double errorsSeenIn(const std::filesystem::path& checkpoint)
    {
        Model model{LearningTable(OutlookNetwork::weightCount), LearningTable(0)};
        loadCheckpoint(checkpoint, NetworkKind::Outlook, model);
        double seen = 0;
        for (std::size_t index = 0; index < model.coarse.size(); ++index)
            seen += model.coarse.errors(index).absoluteSum;
        return seen;
    }

private slots:
    void workIsSharedOutOnceEach()
    {
        std::vector<int> calls(500);
        parallelFor(calls.size(), 4, [&](std::size_t index) { ++calls[index]; });
        QCOMPARE(std::ranges::count(calls, 1), 500);
    }

    void aFailureReachesTheCaller()
    {
        QVERIFY_THROWS_EXCEPTION(std::range_error,
                                 parallelFor(100, 4, [](std::size_t) { throw std::range_error("no"); }));
    }

    void threadsThatShareACoachGetTheSameAdvice()
    {
        // Every kind of evaluator, so that threads meet while networks load and the exact table changes rules.
        const std::array boards{boardOf("2 2 0/0 4 0/0 0 8"), boardOf("2 0/0 4"), boardOf("2048 256 0/2 4 4"),
                                boardOf("2 2 0 0 0/0 4 0 0 8"), boardOf("2 2 0 0/0 4 0 0/0 0 8 0/0 0 0 0")};
        const auto valuesBy = [&](const Coach& coach, std::size_t index) {
            return coach.advise(boards[index], Rules::classic(boards[index].size()), Level::Fast).values;
        };
        constexpr std::size_t repeats = 4;
        const Coach shared(shippedWeights);
        std::vector<MoveValues> answers(boards.size() * repeats);
        parallelFor(answers.size(), 4, [&](std::size_t index) { answers[index] = valuesBy(shared, index / repeats); });
        for (std::size_t index = 0; index < answers.size(); ++index)
            QVERIFY(answers[index] == valuesBy(shippedCoach(), index / repeats));
        QCOMPARE(shared.weightsFault(), "");
    }

    void aReviewReportsInOrderWhatJudgeWouldSay()
    {
        const Game game = randomGame(Rules(), Seed{1}, 20);
        std::vector<GradedMove> reported;
        const std::thread::id caller = std::this_thread::get_id();
        const std::vector<GradedMove> verdicts =
            review(shippedCoach(), game.rules(), game.setup().start.board, game.turns(),
                   [&](std::span<const GradedMove> batch) {
                       if (std::this_thread::get_id() == caller)
                           reported.insert(reported.end(), batch.begin(), batch.end());
                   });
        QCOMPARE(verdicts.size(), 20U);
        QVERIFY(reported == verdicts);
        for (std::size_t move = 0; move < verdicts.size(); ++move)
            QVERIFY(verdicts[move] ==
                    judge(shippedCoach(), game.rules(), game.positionAt(move).board, game.turns()[move]));
    }

    void aCancelledReviewKeepsWhatItReported()
    {
        const Game game = randomGame(Rules(), Seed{1}, 50);
        const std::stop_source stop;
        std::size_t reported = 0;
        const auto cancel = [&](std::span<const GradedMove> batch) {
            reported += batch.size();
            stop.request_stop();
        };
        QCOMPARE(review(shippedCoach(), game.rules(), game.setup().start.board, game.turns(), cancel, stop.get_token())
                     .size(),
                 reported);
        QVERIFY(reported > 0 && reported < game.moveCount());
    }

    void aLongSolveCanBeStoppedFromAnotherThread()
    {
        const Coach coach({});
        std::atomic_flag started;
        Advice advice{.move = Direction::Left, .values = {}};
        std::jthread thinker([&](const std::stop_token& stop) {
            started.test_and_set();
            started.notify_one();
            advice = coach.advise(boardOf("2 0 0 0/0 0 0 2"), Rules::classic({2, 4}), Level::Normal, stop);
        });
        started.wait(false);
        thinker.request_stop();
        thinker.join();
        QVERIFY(!advice.move);
    }

    void threadsTrainOneNetworkTogether()
    {
        constexpr std::uint64_t moves = 60'000;
        const QTemporaryDir folder;
        const auto trainOn = [&](unsigned threads, const char* checkpoint) {
            return train({.kind = NetworkKind::Outlook,
                          .moves = moves,
                          .threads = threads,
                          .checkpoint = pathIn(folder, checkpoint)});
        };
        trainOn(1, "alone");
        const std::uint64_t trained = trainOn(3, "together");
        // The moves are shared out, and each thread only finishes the game that it is in.
        QVERIFY(trained >= moves && trained < moves * 5 / 4);
        const double share = errorsSeenIn(pathIn(folder, "together")) / errorsSeenIn(pathIn(folder, "alone"));
        qInfo("three threads taught it %.2f times what one did", share);
        QVERIFY(share > 0.8 && share < 1.25);
    }
};

TWENTY48_TEST(CoachThreadsTest)
#include "threads_test.moc"
