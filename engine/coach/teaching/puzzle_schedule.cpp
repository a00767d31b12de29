#include "engine/coach/teaching/puzzle_schedule.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

constexpr int stepsADifficulty = 4;

} // namespace

bool Recall::isDue(Timestamp now) const
{
    if (isLearned())
        return false;
    // A clock that was once far ahead must not hide the puzzle until that day comes again.
    const Duration interval = intervals[std::max(solvedInARow, 0)];
    return isNew() || triedAt <= now - interval || triedAt > now + interval;
}

Recall Recall::after(bool solved, Timestamp now) const
{
    return {solved ? std::clamp<int>(solvedInARow, 0, intervals.size()) + 1 : 0, now};
}

PuzzleRating::PuzzleRating(int steps) : m_steps(std::clamp(steps, 0, numberOf(Difficulty::Hard) * stepsADifficulty - 1))
{
}

Difficulty PuzzleRating::difficulty() const
{
    return static_cast<Difficulty>(numberOf(Difficulty::Easy) + m_steps / stepsADifficulty);
}

} // namespace twenty48::coach
