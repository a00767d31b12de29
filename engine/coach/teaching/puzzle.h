#pragma once

#include "engine/coach/endgame_attempt.h"
#include "engine/coach/review.h"
#include "engine/coach/teaching/flaw.h"
#include "engine/coach/teaching/puzzle_difficulty.h"

namespace twenty48::coach {

/// A board on which to find the best move, with all that is needed to explain any answer.
struct Puzzle {
    /// Any judged move makes one; `isFair` says whether it is worth asking.
    static Puzzle of(const Rules& rules, const Board& board, const Verdict& verdict);
    /// Its chances explain it, so it has no flaws and no habit.
    static Puzzle of(const Board& board, const EndgameSlip& slip);

    Rules rules;
    Board board;
    /// Its `played` is the tempting move: the player's own mistake, or what the rules of thumb would play.
    Verdict verdict;
    /// Of each wrong move against the best, by `indexOf`.
    std::array<Flaw, 4> flaws;
    Difficulty difficulty = Difficulty::Easy;
    std::optional<EndgameSlip> endgame = {};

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

/// The least that every wrong move of a fair puzzle costs.
inline constexpr float clearLead = 0.01F;

int legalMoveCount(const MoveLosses& losses);
/// What the second best move costs; 0 if there is none.
float leadOf(const MoveLosses& losses);

/// The wrong move that most rules of thumb would play, and the least costly of equals. There must be one.
Direction temptingMove(const FirstGlance& glance, const MoveLosses& losses, Direction best);

/// The puzzle that the advice makes of its board, if that is a fair one.
std::optional<Puzzle> puzzleOn(const Advice& advice, const Rules& rules, const Board& board);

} // namespace twenty48::coach
