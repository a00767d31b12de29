#include "engine/coach/evaluation/outlook_network.h"

#include "engine/coach/evaluation/network.h"
#include "engine/coach/support/data_file.h"

namespace twenty48::coach {

OutlookNetwork OutlookNetwork::load(const std::filesystem::path& path)
{
    return DataFileReader(path, weightsTitleOf(NetworkKind::Outlook)).parse(0, [](NumberReader& reader) {
        OutlookNetwork network;
        network.m_weights.resize(FourByFour::tupleCount * coarseFeaturesPerTuple);
        if (reader.bytesLeft() != 2 * network.m_weights.size())
            throw DataFileError("it has the wrong number of weights");
        for (std::int16_t& weight : network.m_weights)
            weight = static_cast<std::int16_t>(reader.take(2));
        return network;
    });
}

Evaluator outlookEvaluator(const OutlookNetwork* network, const Rules& rules)
{
    return [network, &rules](const Board& afterstate) {
        const std::optional<NetworkView> view = network ? networkViewOf(afterstate) : std::nullopt;
        return view ? network->evaluate(view->board) : heuristicOutlook(afterstate, rules);
    };
}

} // namespace twenty48::coach
