#include "engine/coach/practice/endgame_attempt.h"

#include "engine/move.h"

#include <algorithm>

namespace twenty48::coach {

double fitOf(const MoveValues& chances, Direction played)
{
    const double best = std::ranges::max(chances).value_or(0);
    return best > 0 ? chances[indexOf(played)].value_or(0) / best : 1;
}

Grade gradeOfFit(double fit)
{
    return fit >= 0.999 ? Grade::Best : gradeOfPrice(static_cast<float>(1 - fit));
}

GradedMove verdictByChances(const Board& before, const MoveValues& chances, Direction played)
{
    GradedMove verdict{.played = played, .grade = gradeOfFit(fitOf(chances, played)), .losses = {}, .byTable = true};
    verdict.best = fitOf(chances, played) == 1 ? played : bestOf(chances).value_or(played);
    for (const Direction move : allDirections) {
        if (canMove(before, move))
            verdict.losses[indexOf(move)] = static_cast<float>(1 - fitOf(chances, move));
    }
    return verdict;
}

Grade EndgameAttempt::add(const MoveValues& chances, Direction played)
{
    const double ofMove = fitOf(chances, played);
    const bool hadChoice = legalMoveCount(chances) > 1;
    const Grade grade = hadChoice || ofMove < 1 ? gradeOfFit(ofMove) : Grade::Forced;
    fit *= ofMove;
    ++moves;
    mistakes += isFlagged(grade) ? 1 : 0;
    return grade;
}

void EndgameRecord::add(const EndgameAttempt& attempt, bool isWon, bool beganEarly)
{
    ++tests;
    won += isWon ? 1 : 0;
    fitSum += attempt.fit;
    if (isWon && beganEarly)
        bestFit = std::max(bestFit.value_or(0), attempt.fit);
}

} // namespace twenty48::coach
