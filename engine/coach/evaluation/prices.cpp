#include "engine/coach/evaluation/prices.h"

#include "engine/coach/search/survival.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

MoveLosses sharesLost(const MoveValues& values)
{
    MoveLosses losses;
    const double best = std::ranges::max(values).value_or(0);
    for (std::size_t move = 0; move < losses.size(); ++move) {
        if (values[move])
            losses[move] = best > 0 ? static_cast<float>(1 - *values[move] / best) : 0;
    }
    return losses;
}

} // namespace

MoveLosses lossesOf(const Advice& advice)
{
    return sharesLost(advice.values);
}

Advice withSecondOpinion(Advice advice, const MoveValues& second)
{
    const double best = std::ranges::max(advice.values).value_or(0);
    const MoveLosses secondLosses = sharesLost(second);
    if (best <= 0 || !bestOf(second))
        return advice;
    advice.move = bestOf(second);
    for (const Direction direction : allDirections) {
        std::optional<double>& value = advice.values[indexOf(direction)];
        if (!value)
            continue;
        value = std::max(advice.rough ? 0 : *value, best * (1 - secondLosses[indexOf(direction)].value_or(1)));
        // The advised move must stay the one of the highest value.
        if (direction != advice.move)
            value = std::min(*value, std::nextafter(best, 0.0));
    }
    return advice;
}

Advice roughened(Advice advice, const Board& board, const Rules& rules)
{
    advice.rough = true;
    advice.inPoints = false;
    if (!advice.move)
        return advice;
    const auto survivalAfter = [&](Direction move) { return survivalChance(slide(board, move).board, rules); };
    const double best = *advice.values[indexOf(*advice.move)];
    std::optional<double> bestSurvival;
    for (const Direction direction : allDirections) {
        std::optional<double>& value = advice.values[indexOf(direction)];
        if (!value || *value >= best * (1 - roughLossLimit))
            continue;
        if (!bestSurvival)
            bestSurvival = survivalAfter(*advice.move);
        const double shown = *bestSurvival > 0 ? 1 - survivalAfter(direction) / *bestSurvival : 0;
        value = std::max(*value, best * (1 - std::max<double>(shown, roughLossLimit)));
    }
    return advice;
}

} // namespace twenty48::coach
