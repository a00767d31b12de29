#include "engine/coach/teaching/chance.h"

#include "engine/coach/evaluation/outlook_evaluator.h"
#include "engine/coach/teaching/chance_weights.h"

namespace twenty48::coach {

std::vector<float> chancesOf(const Coach& coach, const Game& game, const std::stop_token& stop)
{
    const ChanceModel& model = outlookNetworkFor(coach, game.rules()) ? classicChances : otherChances;
    std::vector<float> chances;
    chances.reserve(game.moveCount());
    const auto add = [&](const ChanceMeasures& measures) {
        chances.push_back(model.chanceOf(measures, model.hiddenOf(measures)));
    };
    forEachMeasures(coach, game, add, stop);
    return chances;
}

} // namespace twenty48::coach
