#include "engine/coach/chance.h"
#include "engine/coach/report.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/review/habit.h"
#include "engine/move.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/benchmarks/coach/planted_habits.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::coach::bench;
using namespace twenty48::testing;

class ReportTest : public QObject {
    Q_OBJECT

    static Game gameBy(const Person& person, Seed seed) { return gameOf(person.player({}, seed), {}, seed); }
    static Report reportOf(const Game& game)
    {
        return reportOn(shippedCoach(), game, verdictsOf(shippedCoach(), game));
    }

    static GameHabits gameWith(double accuracy, std::size_t lifts, std::size_t traps)
    {
        HabitTally tally{.moves = 400, .cornerShare = 0.9, .totalCost = 100};
        for (const auto& [habit, times] : {std::pair{Habit::LiftsAnchorRow, lifts}, {Habit::TrapsTile, traps}}) {
            tally.times[indexOf(habit)] = times;
            tally.costs[indexOf(habit)] = static_cast<double>(times);
        }
        return {accuracy, tally};
    }

private slots:
    void aPlantedHabitLeadsWithItsOwnMovesAsExamples()
    {
        const Player careful = Person{Style::Snake, 2, 0}.player({}, Seed{1});
        const Game game = gameOf(withHabit(careful, Habit::LiftsAnchorRow, Seed{1}), {}, Seed{1}, 300);
        const Report report = reportOf(game);
        QVERIFY(!report.habits.empty() && report.habits.front().habit == Habit::LiftsAnchorRow);
        const std::size_t example = report.habits.front().moves.at(0);
        QVERIFY(careful(game.positionAt(example).board) != game.turns()[example].direction);
        double shares = 0;
        for (const HabitCost& habit : report.habits)
            shares += habit.share;
        QVERIFY(shares > 0.2 && shares <= 1);

        const std::vector<Habit> without = reportOf(gameOf(careful, {}, Seed{1}, 300)).tally.habits();
        QCOMPARE(std::ranges::count(without, Habit::LiftsAnchorRow), 0);
    }

    void aPlayerWithNoCornerIsToldThatFirst()
    {
        const Game game = gameOf(Person{Style::Merger, 1, 10}.player({}, Seed{1}), {}, Seed{1}, 200);
        const Report report = reportOf(game);
        QVERIFY(report.habits.at(0).habit == Habit::NoCorner && report.story.kind == Story::Kind::NoCorner);
        QVERIFY(report.praise);
    }

    void theCoachHasNoHabitOfError()
    {
        const Report report = reportOf(coachedGame({}, Seed{1}, 60, hintLevel({})));
        QCOMPARE(report.tally.totalCost, 0.0);
        QCOMPARE(report.milestones.back().tile.value(), 64U);
    }

    void aLostCornerIsToldAtTheMoveThatLostIt()
    {
        int told = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const Game game = gameBy({Style::Block, 1, 5}, Seed{seed});
            const Story story = storyOf(game, {.turningPoints = {}, .lostAt = TurningPoint()}, tallyOf({}, game));
            if (story.kind != Story::Kind::CornerLost)
                continue;
            ++told;
            const Board before = game.positionAt(*story.move).board;
            QVERIFY(topIsInCorner(before) && before[*story.cell] == story.tile && story.tile == before.topTile());
            for (std::size_t moves = *story.move + 1; moves <= game.moveCount(); ++moves)
                QVERIFY(!topIsInCorner(game.positionAt(moves).board));
        }
        QVERIFY2(told >= 5, qPrintable(QString::number(told)));
    }

    void aBeginnersTurningPointsComeBeforeTheEnd()
    {
        const Game game = gameBy({Style::CornerWeights, 1, 15}, Seed{2});
        const std::vector<TurningPoint> points = reportOf(game).summary.turningPoints;
        QVERIFY(points.size() >= 3);
        QVERIFY(std::ranges::count_if(points, [&](TurningPoint point) { return point.move + 5 >= game.moveCount(); }) <=
                1);
    }

    void theChanceComesTrueForAStyleThatItWasNotFittedTo()
    {
        std::array<double, 2> moves{};
        std::array<double, 2> gap{};
        // The moves of one game share their outcome, so it takes many games to tell.
        for (std::uint64_t seed = 1; seed <= 400; ++seed) {
            const Game game = gameBy({Style::Snake, 1, static_cast<int>(seed % 15)}, Seed{seed});
            const std::vector<float> chances = chancesOf(shippedCoach(), game);
            QCOMPARE(chances.size(), game.moveCount());
            for (std::size_t move = 0; move < chances.size(); move += 10) {
                const bool built = game.positionAt(move).board.topTile() < game.board().topTile();
                const std::size_t half = chances[move] < 0.5F ? 0 : 1;
                ++moves[half];
                gap[half] += chances[move] - (built ? 1.0 : 0.0);
            }
        }
        for (const std::size_t half : {0U, 1U})
            QVERIFY2(moves[half] > 200 && std::abs(gap[half] / moves[half]) < 0.1,
                     qPrintable(QString::number(gap[half] / moves[half])));
    }

    void everyKindOfGameGetsAReport()
    {
        for (const Rules& rules : {Rules::classic({2, 2}), Rules::classic({2, 5}), Rules::classic({8, 8}),
                                   Rules{.size = {}, .foursPercent = 50, .spawnCount = 3, .scoring = Scoring::Flat}}) {
            for (const std::size_t moves : {0U, 25U}) {
                const Game game = randomGame(rules, Seed{1}, moves);
                const Report report = reportOf(game);
                QCOMPARE(report.chances.size(), game.moveCount());
                QVERIFY(std::ranges::all_of(report.chances, [](float chance) { return chance >= 0 && chance <= 1; }));
            }
        }
        Game huge(Setup::typed(boardOf("4611686018427387904 4611686018427387904 4611686018427387904 "
                                       "2/4611686018427387904 0 0 0/0 0 0 0/0 0 0 2"),
                               {}, Seed{1}));
        playRandomly(huge, 5);
        QVERIFY(std::ranges::all_of(reportOf(huge).chances, [](float chance) { return chance >= 0 && chance <= 1; }));
    }

    void progressComparesTheLatestGamesWithThoseBefore()
    {
        QVERIFY(!progressOver({}));
        std::vector games(5, gameWith(25, 30, 20));
        QVERIFY(progressOver(std::span(games).first(1))->habits[indexOf(Habit::TrapsTile)].trend == Trend::Unknown);
        games.insert(games.end(), 5, gameWith(55, 8, 21));
        const Progress progress = progressOver(games).value();
        QVERIFY(progress.standing == Standing::Steady && progress.accuracyBefore == 25);
        QCOMPARE(progress.habits[indexOf(Habit::LiftsAnchorRow)].rate, 2.0);
        QVERIFY(progress.habits[indexOf(Habit::LiftsAnchorRow)].trend == Trend::Rarer);
        QVERIFY(progress.habits[indexOf(Habit::TrapsTile)].trend == Trend::Steady);
        QVERIFY(progress.practiseNext == Habit::TrapsTile);
    }
};

TWENTY48_TEST(ReportTest)
#include "report_test.moc"
