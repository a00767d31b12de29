#include "engine/coach/review/verdict.h"

#include "engine/coach/evaluation/prices.h"
#include "engine/coach/review/outlook.h"
#include "engine/coach/teaching/flaw.h"
#include "engine/optionals.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// The least loss for each grade. On untidy boards a network misprices by several percent, so an accusation starts
/// well above that.
constexpr float inaccuracyLoss = 0.03F;
constexpr float mistakeLoss = 0.10F;
constexpr float blunderLoss = 0.25F;
static_assert(roughLossLimit < inaccuracyLoss);

/// When the game is ending anyway, a large share of what is left can be a handful of points.
bool isTrifle(const Advice& advice, const Board& before, Direction played)
{
    const double pointsLost = *advice.values[indexOf(*advice.move)] - advice.values[indexOf(played)].value_or(0);
    return advice.inPoints && pointsLost < static_cast<double>(before.topTile().value()) / 32;
}

} // namespace

Grade gradeOf(const Advice& advice, const Board& before, Direction played)
{
    const MoveLosses losses = lossesOf(advice);
    if (countPresent(losses) < 2)
        return Grade::Forced;
    const float loss = losses[indexOf(played)].value_or(0);
    if (loss < 1e-6F)
        return Grade::Best;
    if (loss < inaccuracyLoss || isTrifle(advice, before, played))
        return Grade::Good;
    if (loss < mistakeLoss)
        return Grade::Inaccuracy;
    return loss < blunderLoss ? Grade::Mistake : Grade::Blunder;
}

Verdict judge(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
              const std::stop_token& stop)
{
    const Advice advice = coach.advise(before, rules, hintLevel(rules), stop);
    Verdict verdict{.played = turn.direction, .losses = lossesOf(advice), .rough = advice.rough};
    verdict.grade = gradeOf(advice, before, turn.direction);
    verdict.best = verdict.grade == Grade::Best ? turn.direction : advice.move.value_or(turn.direction);
    if (verdict.grade == Grade::Good && givesAnchorForNothing(rules, before, verdict))
        verdict.grade = Grade::Inaccuracy;
    if (advice.move) {
        const Fortune fortune = fortuneOf(coach, rules, before, turn, advice, stop);
        verdict.outlook = fortune.outlook;
        verdict.luck = fortune.luck;
    }
    return verdict;
}

} // namespace twenty48::coach
