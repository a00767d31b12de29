#include "engine/coach/evaluation/outlook_network.h"

#include "engine/coach/evaluation/network.h"
#include "engine/coach/support/data_file.h"

namespace twenty48::coach {

std::array<std::uint32_t, OutlookNetwork::tupleCount> OutlookNetwork::featuresOf(Bitboard board)
{
    // A hexadecimal digit for each cell: the rows, the columns, the squares, and five bends in the first three rows.
    constexpr std::array<std::uint32_t, tupleCount> tuples{
        0x0123, 0x4567, 0x89ab, 0xcdef, 0x048c, 0x159d, 0x26ae, 0x37bf, 0x0145, 0x1256, 0x2367,
        0x4589, 0x569a, 0x67ab, 0x89cd, 0x9ade, 0xabef, 0x0124, 0x1237, 0x0148, 0x4568, 0x567b};
    const auto rankAt = [board](std::uint32_t digits) {
        return static_cast<std::uint32_t>(board.bits >> 4 * (digits & 15) & 15);
    };
    std::array<std::uint32_t, tupleCount> features{};
#pragma GCC unroll 22
    for (std::uint32_t tuple = 0; tuple < tupleCount; ++tuple) {
        const std::uint32_t cells = tuples[tuple];
        features[tuple] =
            tuple << 16 | rankAt(cells) << 12 | rankAt(cells >> 4) << 8 | rankAt(cells >> 8) << 4 | rankAt(cells >> 12);
    }
    return features;
}

float OutlookNetwork::evaluate(Bitboard board) const
{
    std::int32_t sum = 0;
    for (const std::uint32_t feature : featuresOf(OpenEnded::viewOf(board)))
        sum += m_weights[feature];
    return chanceOf(static_cast<float>(sum) * unit);
}

OutlookNetwork OutlookNetwork::load(const std::filesystem::path& path)
{
    return DataFileReader(path, weightsTitleOf(NetworkKind::Outlook)).parse(0, [](NumberReader& reader) {
        OutlookNetwork network;
        network.m_weights.resize(weightCount);
        if (reader.bytesLeft() != 2 * network.m_weights.size())
            throw DataFileError("it has the wrong number of weights");
        for (std::int16_t& weight : network.m_weights)
            weight = static_cast<std::int16_t>(reader.take(2));
        return network;
    });
}

Evaluator outlookEvaluator(const OutlookNetwork* network, const Rules& rules, const Board& board)
{
    const std::optional<NetworkView> before = network ? networkViewOf(board) : std::nullopt;
    if (!before)
        return [&rules](const Board& afterstate) { return heuristicOutlook(afterstate, rules); };
    return [network, corner = cornerOf(before->board)](const Board& afterstate) {
        const std::optional<NetworkView> view = networkViewOf(afterstate);
        return view ? network->evaluate(upright(view->board, corner)) : 0;
    };
}

} // namespace twenty48::coach
