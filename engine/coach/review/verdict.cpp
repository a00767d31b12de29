#include "engine/coach/review.h"

#include "engine/coach/evaluation/prices.h"
#include "engine/coach/review/outlook.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// The least loss for each grade.
constexpr float inaccuracyLoss = 0.02F;
constexpr float mistakeLoss = 0.05F;
constexpr float blunderLoss = 0.15F;
static_assert(roughLossLimit < inaccuracyLoss);

/// When the game is ending anyway, a large share of what is left can be a handful of points.
bool isTrifle(const Advice& advice, const Board& before, Direction played)
{
    const double pointsLost = *advice.values[indexOf(*advice.move)] - advice.values[indexOf(played)].value_or(0);
    return advice.inPoints && pointsLost < static_cast<double>(before.topTile().value()) / 32;
}

Grade gradeOf(const Verdict& verdict, const Advice& advice, const Board& before)
{
    if (std::ranges::count(verdict.losses, true, &std::optional<float>::has_value) < 2)
        return Grade::Forced;
    const float loss = verdict.loss();
    if (loss < 1e-6F)
        return Grade::Best;
    if (loss < inaccuracyLoss || isTrifle(advice, before, verdict.played))
        return Grade::Good;
    if (loss < mistakeLoss)
        return Grade::Inaccuracy;
    return loss < blunderLoss ? Grade::Mistake : Grade::Blunder;
}

} // namespace

Verdict judge(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
              const std::stop_token& stop)
{
    const Advice advice = coach.advise(before, rules, hintLevel(rules), stop);
    Verdict verdict{.played = turn.direction, .losses = lossesOf(advice), .rough = advice.rough};
    verdict.grade = gradeOf(verdict, advice, before);
    verdict.best = verdict.grade == Grade::Best ? turn.direction : advice.move.value_or(turn.direction);
    if (advice.move) {
        const Fortune fortune = fortuneOf(coach, rules, before, turn, advice, stop);
        verdict.outlook = fortune.outlook;
        verdict.luck = fortune.luck;
    }
    return verdict;
}

} // namespace twenty48::coach
