#include "engine/coach/evaluation/outlook_evaluator.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/network_view.h"
#include "engine/coach/evaluation/outlook_network.h"

namespace twenty48::coach {

const OutlookNetwork* outlookNetworkFor(const Coach& coach, const Rules& rules)
{
    return rules.size == FourByFour::size && rules.spawnCount == 1 ? coach.outlookNetwork() : nullptr;
}

Evaluator outlookEvaluator(const OutlookNetwork* network, const Rules& rules)
{
    return [network, &rules](const Board& afterstate) {
        const std::optional<NetworkView> view = network ? networkViewOf(afterstate) : std::nullopt;
        return view ? network->evaluate(view->board) : heuristicOutlook(afterstate, rules);
    };
}

} // namespace twenty48::coach
