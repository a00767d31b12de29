#pragma once

#include "engine/coach/teaching/puzzle_difficulty.h"
#include "engine/history.h"

namespace twenty48::coach {

/// How well a puzzle that was once missed is known by now, and so when it comes back.
struct Recall {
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
    Recall after(bool solved, Timestamp now) const;

    bool operator==(const Recall&) const = default;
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
