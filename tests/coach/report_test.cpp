#include "engine/coach/hint.h"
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

    static HabitTally tallyWith(std::size_t lifts, double cornerShare = 0.9)
    {
        HabitTally tally{
            .moves = 400, .topTile = Tile::fromRank(9), .cornerShare = cornerShare, .corner = {}, .flagged = 9};
        tally.times[indexOf(Habit::LiftsAnchorRow)] = lifts;
        tally.timesPaid = tally.times;
        tally.chances.fill(300);
        return tally;
    }

    /// Empty unless two things that the report says cannot both be true of `moves`.
    static QString contradictionIn(const Report& report, const Game& game, std::span<const GradedMove> moves)
    {
        const auto isFlaggedAt = [&](std::size_t move) { return isFlagged(moves[move].grade); };
        const auto flagged = std::ranges::count_if(moves, isFlagged, &GradedMove::grade);
        if (std::ranges::any_of(moves, [](const GradedMove& move) {
                return move.played == move.best ? move.loss() > 1e-6F : move.grade != gradeOfPrice(move.loss());
            }))
            return "a grade does not follow its price";
        if (flagged == 0 && (!report.habits.empty() || report.summary.tellingAccuracy().value_or(100) < 60))
            return "a game with no mistake is faulted";
        for (const TurningPoint point : report.summary.turningPoints) {
            if (point.unlucky == isFlaggedAt(point.move))
                return "a moment disagrees with its grade";
        }
        if ((report.story.kind == Story::Kind::Won) != game.isWon() || report.story.tile != game.board().topTile())
            return "the story is not of this game";
        if (report.story.kind != Story::Kind::Error)
            return {};
        const TurningPoint lostAt = report.summary.lostAt.value();
        const bool isShown = std::ranges::count(report.summary.turningPoints, lostAt) == 1;
        return isShown && isFlaggedAt(lostAt.move) && lostAt.move + lastMovesOfAGame < moves.size()
                   ? QString()
                   : "the story blames a move that it should not";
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
    }

    void theCoachHasNoHabitOfError()
    {
        const Report report = reportOf(coachedGame({}, Seed{1}, 60, hintLevel({})));
        QVERIFY(report.tally.flagged == 0 && report.habits.empty());
        QCOMPARE(report.milestones.back().tile.value(), 64U);
    }

    void noReportContradictsItself()
    {
        std::size_t reports = 0;
        for (const Size size : {Size{2, 3}, Size()}) {
            for (std::uint64_t seed = 1; seed <= (size == Size() ? 6 : 110); ++seed) {
                const Rules rules = Rules::classic(size);
                const Person person{static_cast<Style>(seed % 6), 1, 10};
                const Game whole = gameOf(person.player(size, Seed{seed}), rules, Seed{seed}, 200);
                const std::vector<GradedMove> graded = verdictsOf(shippedCoach(), whole);
                for (Game game = whole; game.moveCount() > 0; game.seek(game.moveCount() - 1), ++reports) {
                    // A long game's report is slow, and its neighbours say much the same.
                    if (game.moveCount() > 40 && !game.isOver())
                        game.seek(game.moveCount() - 20);
                    const auto moves = std::span(graded).first(game.moveCount());
                    QCOMPARE(contradictionIn(reportOn(shippedCoach(), game, moves), game, moves), "");
                }
            }
        }
        QVERIFY2(reports >= 2000, qPrintable(QString::number(reports)));
    }

    void aShortGameOfOnePatternIsNotRated()
    {
        using enum Direction;
        Game game(Setup::dealt({}, Seed{1}));
        for (std::size_t key = 0; game.moveCount() < 58; ++key)
            game.play(std::array{Left, Down, Right, Down, Left, Up}[key % 6]);
        QVERIFY(!reportOf(game).summary.tellingAccuracy());
    }

    void aGameThatWasWonAndThenLostIsToldAsAWin()
    {
        Game game(Setup::typed(boardOf("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), {}, Seed{1}));
        game.play(Direction::Left);
        playRandomly(game, 1000);
        QVERIFY(game.isOver() && reportOf(game).story.kind == Story::Kind::Won);
    }

    void aBeginnersTurningPointsComeBeforeTheEnd()
    {
        const Game game = gameBy({Style::CornerWeights, 1, 15}, Seed{2});
        const std::vector<TurningPoint> points = reportOf(game).summary.turningPoints;
        QCOMPARE(points.size(), 3U);
        QVERIFY(std::ranges::count_if(points, [&](TurningPoint point) { return point.move + 5 >= game.moveCount(); }) <=
                1);
    }

    void aSaferBoardLastsLongerForAStyleThatTheOutlookNeverSaw()
    {
        std::array<double, 3> boards{};
        std::array<double, 3> lasted{};
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const Game game = gameBy({Style::CornerWeights, 2, 3}, Seed{seed});
            for (std::size_t move = seed % 10; move < game.moveCount(); move += 10) {
                const double outlook = *std::ranges::max(outlooksOn(shippedCoach(), game.positionAt(move).board, {}));
                const std::size_t band = outlook < 0.5 ? 0 : outlook < 0.7 ? 1 : 2;
                ++boards[band];
                lasted[band] += move + 100 < game.moveCount() ? 1 : 0;
            }
        }
        QVERIFY(std::ranges::min(boards) > 30);
        QVERIFY(lasted[0] / boards[0] + 0.1 < lasted[1] / boards[1] &&
                lasted[1] / boards[1] + 0.1 < lasted[2] / boards[2]);
    }

    void everyKindOfGameGetsAReport()
    {
        for (const Rules& rules : {Rules::classic({2, 2}), Rules::classic({2, 5}), Rules::classic({8, 8}),
                                   Rules{.size = {}, .foursPercent = 50, .spawnCount = 3, .scoring = Scoring::Flat}}) {
            for (const std::size_t moves : {0U, 25U}) {
                const Game game = randomGame(rules, Seed{1}, moves);
                const Report report = reportOf(game);
                const bool isSolved = rules.size == Size{2, 2};
                QVERIFY(report.tally.moves == game.moveCount() && report.hasTrueOutlook == isSolved);
            }
        }
        Game huge(Setup::typed(boardOf("4611686018427387904 4611686018427387904 4611686018427387904 "
                                       "2/4611686018427387904 0 0 0/0 0 0 0/0 0 0 2"),
                               {}, Seed{1}));
        playRandomly(huge, 5);
        QVERIFY(!reportOf(huge).hasTrueOutlook);
    }

    void progressIsOfTheLatestGamesThatTell()
    {
        QVERIFY(!progressOver({}).accuracy && !progressOver({}).goal);
        std::vector<GameHabits> games(5, {25, tallyWith(0)});
        games.insert(games.end(), 5, {55, tallyWith(0)});
        games.push_back({std::nullopt, tallyWith(30)});
        const Progress progress = progressOver(games);
        QCOMPARE(progress.accuracy.value(), 55.0);
        QVERIFY(progress.games == 5 && progress.goal.value().habit == Habit::LiftsAnchorRow);
    }

    void theNextGameSaysWhetherTheGoalWasMet()
    {
        using enum Goal::Outcome;
        QVERIFY(Goal::outcomeOf(tallyWith(30), tallyWith(2)) == Met);
        QVERIFY(Goal::outcomeOf(tallyWith(30), tallyWith(15)) == Closer);
        QVERIFY(Goal::outcomeOf(tallyWith(30), tallyWith(29)) == NotYet);
        // A row that was seldom held is seldom lifted.
        QVERIFY(Goal::outcomeOf(tallyWith(30), tallyWith(0, 0.2)) == NotYet);

        HabitTally better = tallyWith(0);
        better.topTile = Goal::after(tallyWith(0)).tile;
        QVERIFY(better.topTile.value() == 1024 && Goal::outcomeOf(tallyWith(0), better) == Met);
        QVERIFY(Goal::outcomeOf(tallyWith(0), tallyWith(0)) == NotYet);
    }

    void whatSeldomHasAPriceIsAStyleAndNoHabit()
    {
        HabitTally expert = tallyWith(41);
        expert.timesPaid[indexOf(Habit::LiftsAnchorRow)] = 2;
        QVERIFY(expert.habits().empty() && !tallyWith(41).habits().empty());
    }
};

TWENTY48_TEST(ReportTest)
#include "report_test.moc"
