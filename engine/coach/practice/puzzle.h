#pragma once

#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/review/flaw.h"
#include "engine/coach/review/grade.h"
#include "engine/direction.h"
#include "engine/game.h"
#include "engine/history.h"
#include "engine/rules.h"

namespace twenty48::coach {

/// By how many of four rules of thumb find the answer: three or more, two, or fewer.
enum class Difficulty : std::uint8_t { Easy = 1, Medium, Hard };

constexpr int numberOf(Difficulty difficulty)
{
    return static_cast<int>(difficulty);
}

constexpr int stepsBetween(Difficulty one, Difficulty other)
{
    return one > other ? numberOf(one) - numberOf(other) : numberOf(other) - numberOf(one);
}

/// What four rules of thumb, such as making room or hugging a corner, make of a board whose best move is known.
struct FirstGlance {
    FirstGlance(const Rules& rules, const Board& board, Direction best);

    Difficulty difficulty = Difficulty::Easy;
    /// How many of them would play each move, by `indexOf`. One that cannot decide splits its vote.
    std::array<double, 4> votes{};
};

/// A board on which to find the best move, with all that is needed to explain any answer.
struct Puzzle {
    /// Any judged move makes one; `isFair` says whether it is worth asking.
    static Puzzle of(const Rules& rules, const Board& board, const GradedMove& verdict);
    /// Its chances explain it, so it has no flaws and no habit.
    static Puzzle of(const Board& board, const EndgameSlip& slip);

    Rules rules;
    Board board;
    /// Its `played` is the tempting move: the player's own mistake, or what the rules of thumb would play.
    GradedMove verdict;
    /// Of each wrong move against the best, by `indexOf`.
    std::array<Flaw, 4> flaws;
    Difficulty difficulty = Difficulty::Easy;
    std::optional<EndgameSlip> endgame = {};

    /// The same puzzle for a player who builds in `corner`. Only one on 4x4 with no walls is turned.
    Puzzle turnedTo(Corner corner) const;

    const Flaw& trap() const { return flaws[indexOf(verdict.played)]; }
    std::optional<Habit> habit() const { return trap().habit(); }
    /// The best move, or one that gives up next to nothing, which a fair puzzle does not have.
    bool isSolvedBy(Direction move) const;

    /// The one rule for a puzzle:
    ///   - The best move is clearly ahead of every other.
    ///   - Each other move has a flaw that shows on the board, and the tempting one's is plain and of some habit.
    ///   - The best move does not itself break the rules that a beginner is taught, unless to escape the end.
    bool isFair() const;
};

/// The least that every wrong move of a fair puzzle costs, so that a review would flag it too.
inline constexpr float clearLead = inaccuracyPrice;

/// What the second best move costs; 0 if there is none.
float leadOf(const MoveLosses& losses);

/// The wrong move that most rules of thumb would play, and the least costly of equals. There must be one.
Direction temptingMove(const FirstGlance& glance, const MoveLosses& losses, Direction best);

/// A long careless game should not bury the puzzles from every other one.
inline constexpr std::size_t mostPuzzlesFromAGame = 10;

/// The turns, in order, whose mistakes make fair puzzles. The habits take turns, no two come from the same few moves,
/// and at most one has only two legal moves. Its work is bounded, however long the game.
std::vector<std::size_t> puzzleMovesOf(const Game& game, std::span<const GradedMove> verdicts);

/// How well a puzzle that was once missed is known by now, and so when it comes back.
struct PuzzleSchedule {
    /// After a miss, and after each solve since. One more solve, and it is learned.
    static constexpr std::array<Duration, 5> intervals{std::chrono::minutes(10), std::chrono::days(1),
                                                       std::chrono::days(3), std::chrono::days(7),
                                                       std::chrono::days(21)};

    int solvedInARow = 0;
    /// The epoch, if it has never been asked.
    Timestamp triedAt = {};

    bool isNew() const { return triedAt == Timestamp(); }
    bool isLearned() const { return solvedInARow >= std::ssize(intervals); }
    bool isDue(Timestamp now) const;
    PuzzleSchedule after(bool solved, Timestamp now) const;

    bool operator==(const PuzzleSchedule&) const = default;
};

/// A player's standing in one habit. A solve is a step up and a miss two down, so it settles where two puzzles in
/// three are solved.
class PuzzleRating {
public:
    PuzzleRating() = default;
    /// Out of range, it is the nearest that there is.
    explicit PuzzleRating(int steps);

    int steps() const { return m_steps; }
    Difficulty difficulty() const;
    PuzzleRating after(bool solved) const { return PuzzleRating(m_steps + (solved ? 1 : -2)); }

private:
    int m_steps = 0;
};

} // namespace twenty48::coach
