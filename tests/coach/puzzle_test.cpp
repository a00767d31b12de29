#include "engine/coach/hint.h"
#include "engine/coach/practice/puzzle.h"
#include "engine/coach/puzzle_generator.h"
#include "engine/coach/review/board_features.h"
#include "engine/move.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;
using namespace std::chrono_literals;

class PuzzleTest : public QObject {
    Q_OBJECT

    using enum Direction;

    /// Up lifts the anchor row, Right leaves the corner, and Left is blocked.
    static constexpr const char* openRow = "2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0";
    /// Down fills the row and merges the 64s; Up lifts it.
    static constexpr const char* rowToFill = "2 0 0 0/4 2 0 0/16 8 64 2/1024 512 64 0";

    static Puzzle priced(const char* board, Direction played, const MoveLosses& losses)
    {
        const Direction best = allDirections[std::ranges::find(losses, 0.F) - losses.begin()];
        return Puzzle::of({}, boardOf(board), {played, best, Grade::Mistake, losses});
    }

private slots:
    void aFairPuzzleHasOneAnswerAndAReasonForEachOtherMove()
    {
        const Puzzle puzzle = priced(openRow, Right, {std::nullopt, 0.05F, 0.1F, 0.F});
        QVERIFY(puzzle.isFair());
        QVERIFY(puzzle.habit() == Habit::LeavesCorner);
        QVERIFY(puzzle.flaws[indexOf(Up)].habit() == Habit::LiftsAnchorRow);
        for (const Direction move : allDirections)
            QCOMPARE(puzzle.isSolvedBy(move), move == Down);
    }

    void aRivalToTheBestMoveMakesItUnfairAndSolvesIt()
    {
        const Puzzle puzzle = priced(openRow, Up, {std::nullopt, 0.002F, 0.1F, 0.F});
        QVERIFY(!puzzle.isFair());
        QVERIFY(puzzle.isSolvedBy(Right) && puzzle.isSolvedBy(Down) && !puzzle.isSolvedBy(Up));
    }

    void anAnswerThatGivesUpTheCornerIsUnfair()
    {
        QVERIFY(priced(rowToFill, Up, {std::nullopt, 0.05F, 0.1F, 0.F}).isFair());
        QVERIFY(!priced(rowToFill, Down, {std::nullopt, 0.F, 0.1F, 0.05F}).isFair());
        QVERIFY(!priced(rowToFill, Right, {std::nullopt, 0.05F, 0.F, 0.05F}).isFair());
    }

    void anAnswerThatHarmsABeginnerFailsItsTrial()
    {
        const char* board = "4 2 8 4/0 32 16 4/256 32 16 8/1024 512 256 128";
        QVERIFY(holdsForPeople(shippedCoach(), priced(board, Up, {0.05F, std::nullopt, 0.05F, 0.F})));
        QVERIFY(!holdsForPeople(shippedCoach(), priced(board, Down, {0.05F, std::nullopt, 0.F, 0.05F})));
    }

    void anAnswerIsHarderTheFewerRulesOfThumbFindIt()
    {
        QCOMPARE(numberOf(FirstGlance({}, boardOf(rowToFill), Down).difficulty), 1);
        QCOMPARE(numberOf(FirstGlance({}, boardOf(rowToFill), Right).difficulty), 3);
    }

    void everyHabitHasPuzzlesInTheLessonsCorner()
    {
        for (const Habit habit : allHabits) {
            const Puzzle puzzle = generatePuzzle(shippedCoach(), habit, Difficulty::Easy, Seed{indexOf(habit)}).value();
            const std::string board = toText(puzzle.board);
            QVERIFY2(puzzle.habit() == habit && puzzle.isFair(), board.c_str());
            QVERIFY2(std::ranges::count_if(allDirections, [&](auto move) { return canMove(puzzle.board, move); }) >= 3,
                     board.c_str());
            const Hint hint = hintOn(shippedCoach(), puzzle.board, {});
            QVERIFY2(hint.move == puzzle.verdict.best && hint.prices == puzzle.verdict.losses, board.c_str());
            const std::optional<Anchor> anchor = anchorOf(puzzle.board);
            QVERIFY2(!anchor || (anchor->corner == Cell{3, 0}), board.c_str());
        }
    }

    void aPuzzleIsTurnedToThePlayersCornerWithItsAnswer()
    {
        const Puzzle puzzle = priced(openRow, Right, {std::nullopt, 0.05F, 0.1F, 0.F});
        std::set<std::pair<Cell, Direction>> anchors;
        for (int corner = 0; corner < 8; ++corner) {
            const Puzzle turned = puzzle.turnedTo(static_cast<Corner>(corner));
            const Anchor anchor = anchorOf(turned.board).value();
            QVERIFY(turned.isSolvedBy(anchor.down) && turned.trap().cells == std::vector{anchor.corner});
            QVERIFY(turned.turnedTo(lessonsCorner).board == puzzle.board);
            const Anchor other = anchorOf(puzzle.turnedTo(withOtherEdge(static_cast<Corner>(corner))).board).value();
            QVERIFY(other.corner == anchor.corner && other.down == anchor.home);
            anchors.emplace(anchor.corner, anchor.down);
        }
        QCOMPARE(anchors.size(), 8U);
    }

    void theSeedAndTheWantedDifficultyDecideThePuzzle()
    {
        const auto generated = [](Difficulty wanted, std::uint64_t seed) {
            return generatePuzzle(shippedCoach(), Habit::BreaksChain, wanted, Seed{seed}).value();
        };
        const Puzzle easy = generated(Difficulty::Easy, 1);
        QVERIFY(easy.board == generated(Difficulty::Easy, 1).board);
        QVERIFY(easy.board != generated(Difficulty::Easy, 2).board);
        // The search for the wanted difficulty is short, and not every seed finds it.
        int steps = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed)
            steps += numberOf(generated(Difficulty::Medium, seed).difficulty) -
                     numberOf(generated(Difficulty::Easy, seed).difficulty);
        QVERIFY(steps >= 2);
    }

    void noPuzzleComesAfterAStopOrWithoutWeights()
    {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!generatePuzzle(shippedCoach(), Habit::TrapsTile, Difficulty::Easy, Seed{1}, stop.get_token()));
        QVERIFY(!generatePuzzle(Coach({}), Habit::TrapsTile, Difficulty::Easy, Seed{1}));
    }

    void aGamesPuzzlesAreFairAndSpreadOverItsMovesAndHabits()
    {
        // Good play with a slip on every fourth move.
        Game game(Setup::dealt({}, Seed{3}));
        while (!game.isOver() && game.moveCount() < 400) {
            autoplay(game, playerOf(shippedCoach(), {}, Level::Fast), game.moveCount() + 3);
            playRandomly(game, 1, Seed{game.moveCount()});
        }
        const std::vector<GradedMove> verdicts = verdictsOf(shippedCoach(), game);
        const std::vector<std::size_t> moves = puzzleMovesOf(game, verdicts);
        QVERIFY(moves.size() >= 3 && moves.size() <= mostPuzzlesFromAGame);
        QVERIFY(moves.front() + 50 < game.moveCount());
        std::set<std::optional<Habit>> habits;
        for (const std::size_t move : moves) {
            const Puzzle puzzle = Puzzle::of({}, game.positionAt(move).board, verdicts[move]);
            QVERIFY(puzzle.isFair() && isFlagged(verdicts[move].grade));
            habits.insert(puzzle.habit());
        }
        QVERIFY(habits.size() >= 2);
        QVERIFY(std::ranges::adjacent_find(moves, [](auto one, auto next) { return next - one < 5; }) == moves.end());
    }

    void aMissedPuzzleReturnsAfterGrowingIntervalsUntilItIsLearned()
    {
        Timestamp time(24h * 20'000);
        QVERIFY(PuzzleSchedule().isDue(time));
        PuzzleSchedule schedule = PuzzleSchedule().after(false, time);
        for (const Duration wait : {Duration(10min), Duration(24h), Duration(72h), Duration(168h), Duration(504h)}) {
            QVERIFY(!schedule.isDue(time + wait - 1ms));
            time += wait;
            QVERIFY(schedule.isDue(time));
            QVERIFY(schedule.after(false, time).isDue(time + 10min));
            schedule = schedule.after(true, time);
        }
        QVERIFY(schedule.isLearned() && !schedule.isDue(time + 24h * 1000));
    }

    void aWrongClockOrCountHidesNoPuzzle()
    {
        const Timestamp time(24h * 20'000);
        QVERIFY(PuzzleSchedule().after(false, time + 24h * 365).isDue(time));
        QVERIFY(!PuzzleSchedule().after(false, time + 1min).isDue(time));
        QVERIFY((PuzzleSchedule{-7, Timestamp::min()}).isDue(time));
        QVERIFY((PuzzleSchedule{INT_MAX, time}).after(true, time).isLearned());
    }

    void theDifficultyRisesWithSolvesAndFallsWithMisses()
    {
        PuzzleRating rating;
        QCOMPARE(numberOf(rating.after(false).difficulty()), 1);
        for (int solved = 1; solved <= 30; ++solved) {
            rating = rating.after(true);
            QCOMPARE(numberOf(rating.difficulty()), std::min(1 + solved / 4, 3));
        }
        QCOMPARE(numberOf(rating.after(false).after(false).difficulty()), 2);
    }
};

TWENTY48_TEST(PuzzleTest)
#include "puzzle_test.moc"
