#include "engine/coach/evaluation/outlook_network.h"

#include "engine/coach/evaluation/network_kind.h"
#include "engine/coach/support/paths.h"
#include "engine/coach/support/sealed_file.h"

namespace twenty48::coach {

OutlookNetwork OutlookNetwork::load(const std::filesystem::path& path)
{
    const std::string body = readSealed(path, weightsTagOf(NetworkKind::Outlook));
    NumberReader reader(body);
    OutlookNetwork network;
    network.m_weights.resize(FourByFour::tupleCount * coarseFeaturesPerTuple);
    if (body.size() != 2 * network.m_weights.size())
        throw WeightsError(textOf(path) + " is damaged: it has the wrong number of weights");
    for (std::int16_t& weight : network.m_weights)
        weight = static_cast<std::int16_t>(reader.take(2));
    return network;
}

} // namespace twenty48::coach
