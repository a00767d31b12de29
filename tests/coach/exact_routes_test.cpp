#include "engine/coach/exact/table.h"
#include "tests/coach/exact_reference.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <thread>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class ExactRoutesTest : public QObject {
    Q_OBJECT

    static std::array<Rules, 5> variants()
    {
        return {Rules(), Rules{.size = {}, .foursPercent = 0}, Rules{.size = {}, .foursPercent = 100, .spawnCount = 3},
                Rules{.size = {}, .foursPercent = 30, .spawnCount = 2},
                Rules{.size = {}, .spawnCount = 4, .scoring = Scoring::Flat}};
    }

private slots:
    void everyRouteMatchesThePlainSolver()
    {
        const QTemporaryDir folder;
        ExactSolver direct(std::nullopt);
        ExactSolver inMemory(std::nullopt, viaMemory);
        ExactSolver cached(pathIn(folder), viaCache);
        for (const Rules& rules : variants()) {
            PlainSolver plain{rules};
            for (const char* text : {"2 0/0 2", "4 4/8 0", "0 0/0 0", "2 4/4 2", "64 2/1048576 0", "128 0 2/0 32 0",
                                     "2 128/0 0/32 2", "64 64 8/8 4 4", "4096 2 0/2 0 256"}) {
                const Board board = boardOf(text);
                const MoveValues expected = plain.valuesOf(board);
                QVERIFY2(direct.canSolve(board, rules), text);
                QVERIFY2(agrees(direct.solveAtOnce(board, rules), expected, unrounded), text);
                QVERIFY2(agrees(inMemory.solve(board, rules), expected, unrounded), text);
                QVERIFY2(agrees(cached.solve(board, rules), expected, halfAStep), text);
            }
        }
    }

    void aTableGivesTypedBoardsTheSameBitsAsASearch()
    {
        Random random(Seed{1});
        ExactSolver direct(std::nullopt);
        ExactSolver inMemory(std::nullopt, viaMemory);
        for (const Rules& rules : variants()) {
            QVERIFY(inMemory.solve(boardOf("2 0 0/0 0 0"), rules));
            int solved = 0;
            for (int sample = 0; sample < 300; ++sample) {
                const Board board = randomBoard(random, sample % 2 == 0 ? Size{2, 3} : Size{3, 2}, 2 + sample % 9);
                const std::optional<MoveValues> values = inMemory.solveAtOnce(board, rules);
                QCOMPARE(values.has_value(), direct.canSolve(board, rules));
                QVERIFY2(values == direct.solveAtOnce(board, rules), toText(board).c_str());
                solved += values ? 1 : 0;
            }
            QVERIFY(solved > 200);
        }
    }

    void theLastLayersOfThreeByThreeMatchThePlainSolver()
    {
        const Rules rules = Rules::classic({3, 3});
        const auto table = exact::Table::solve({rules.size, rules}, 2016, exact::Precision::Full, {}, {});
        PlainSolver plain{rules};
        ExactSolver noCache(std::nullopt);
        for (const char* text : {"1024 512 256/32 64 128/2 0 2", "0 32 0/1024 2 512/64 256 128",
                                 "1024 512 256/16 64 128/16 4 4", "4 1024 64/512 32 256/4 128 8"}) {
            const Board board = boardOf(text);
            const MoveValues values = table->moveValues(board);
            QVERIFY2(agrees(values, plain.valuesOf(board), unrounded), text);
            QVERIFY2(noCache.solve(board, rules) == values, text);
        }
    }

    void aBoardWithFewSuccessorsIsExactAtOnce()
    {
        ExactSolver solver(std::nullopt);
        for (const Rules& rules : variants()) {
            for (const char* text : {"1024 64 512/32 256 16/128 2 2", "4611686018427387904 64 65536/32 256 16/128 4 4",
                                     "128 16 64 8/4 4 256 32"}) {
                const Board board = boardOf(text);
                QVERIFY2(agrees(solver.solveAtOnce(board, rules), PlainSolver{rules}.valuesOf(board), unrounded), text);
            }
        }
        QVERIFY(!solver.solveAtOnce(boardOf("2 0 0 0/0 0 0 2"), Rules()));
    }

    void onlyBoardsWithinReachAreAccepted()
    {
        const QTemporaryDir folder;
        ExactSolver cached(pathIn(folder, "cache"));
        const ExactSolver noCache(std::nullopt);
        for (const char* text :
             {"2048 2048 0 0/0 0 0 2", "512 512 512/0 0 0/0 0 2", "8 8/8 8", "2 0 0 0 0/0 0 0 0 2"}) {
            QVERIFY2(!cached.canSolve(boardOf(text), Rules()), text);
            QVERIFY(!cached.solveAtOnce(boardOf(text), Rules()));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, cached.solve(boardOf(text), Rules()));
        }
        const Board early = boardOf("2 0 0/0 0 0/0 0 2");
        QVERIFY(cached.canSolve(early, Rules()) && !noCache.canSolve(early, Rules()));
        QVERIFY(!cached.solveAtOnce(early, Rules()));
        QVERIFY(noCache.canSolve(boardOf("16 8 8/128 32 2/1024 256 2"), Rules()));
        QVERIFY(!std::filesystem::exists(pathIn(folder, "cache")));
    }

    void aSolvableGameStaysSolvable()
    {
        Random random(Seed{2});
        const ExactSolver solver(std::nullopt);
        constexpr std::array sizes{Size{2, 2}, Size{3, 2}, Size{2, 4}, Size{4, 2}, Size{3, 3}};
        for (std::size_t sample = 0; sample < 1000; ++sample) {
            const Board start = randomBoard(random, sizes[sample % sizes.size()], 3 + random.below(12));
            if (start.topTile().isEmpty())
                continue;
            Game game(Setup::typed(start, variants()[random.below(5)], Seed{sample}));
            for (bool solvable = false; !game.isOver();) {
                playRandomly(game, 1, Seed{random.next()});
                const bool was = std::exchange(solvable, solver.canSolve(game.board(), game.rules()));
                QVERIFY2(solvable || !was, toText(start).c_str());
            }
        }
    }

    void progressRisesInSmallStepsToOne()
    {
        std::vector<double> reports{0};
        ExactSolver solver(std::nullopt, viaMemory);
        QVERIFY(solver.solve(boardOf("2 0 0/0 0 2"), Rules(), [&](double done) { reports.push_back(done); }));
        for (std::size_t report = 1; report < reports.size(); ++report)
            QVERIFY(reports[report] > reports[report - 1] && reports[report] < reports[report - 1] + 0.05);
        QCOMPARE(reports.back(), 1.0);
    }

    void itIsUsableAfterAStopOrALackOfMemory()
    {
        const Board board = boardOf("2 0 0/0 0 2");
        ExactSolver solver(std::nullopt, viaMemory);
        const std::stop_source stop;
        int reports = 0;
        const auto stopAtOnce = [&](double) {
            ++reports;
            stop.request_stop();
        };
        QVERIFY(!solver.solve(board, Rules(), stopAtOnce, stop.get_token()));
        QCOMPARE(reports, 1);
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, solver.solve(board, Rules(), [](double) { throw std::bad_alloc(); }));
        QVERIFY(!solver.solveAtOnce(board, Rules()));
        QVERIFY(solver.solve(board, Rules()) == ExactSolver(std::nullopt).solve(board, Rules()));
    }

    void releaseForgetsTheTable()
    {
        const Board board = boardOf("2 0/0 2");
        ExactSolver solver(std::nullopt, viaMemory);
        const std::optional<MoveValues> values = solver.solve(board, Rules());
        QVERIFY(values && solver.solveAtOnce(board, Rules()) == values);
        solver.release();
        QVERIFY(!solver.solveAtOnce(board, Rules()));
        QVERIFY(solver.solve(board, Rules()) == values);
    }

    void aSolveHoldsUpOnlyThoseWhoWaitForIt()
    {
        const Board board = boardOf("2 0 0/0 0 2");
        ExactSolver solver(std::nullopt, {.directCells = 4, .atOnceBudget = 0, .directBudget = 0});
        bool asked = false;
        // The solve stands still while another thread asks.
        const auto askMeanwhile = [&](double done) {
            if (std::exchange(asked, true))
                return;
            bool answeredAtOnce = true;
            bool answeredSmall = false;
            bool waited = true;
            double relayed = 0;
            std::jthread([&] {
                answeredAtOnce = solver.solveAtOnce(board, Rules()).has_value();
                answeredSmall = solver.solve(boardOf("2 0/0 2"), Rules()).has_value();
                solver.release();
                const std::stop_source stop;
                const auto giveUp = [&](double share) {
                    relayed = share;
                    stop.request_stop();
                };
                waited = solver.solve(board, Rules(), giveUp, stop.get_token()).has_value();
            }).join();
            QVERIFY(!answeredAtOnce && answeredSmall && !waited);
            QCOMPARE(relayed, done);
        };
        QVERIFY(solver.solve(board, Rules(), askMeanwhile) && asked);
    }
};

TWENTY48_TEST(ExactRoutesTest)
#include "exact_routes_test.moc"
