#include "engine/coach/evaluation/network.h"

#include "engine/coach/support/paths.h"
#include "engine/coach/support/sealed_file.h"

#include <cmath>

namespace twenty48::coach {

class Network::Unpacker {
public:
    Unpacker(Network& network, NumberReader reader) : m_network(network), m_reader(reader) {}

    void unpack()
    {
        for (std::size_t first = 0; first < m_network.m_groups.size() / groupsPerCoarse; first += 16) {
            const std::uint64_t withWeight = m_reader.take(2);
            const std::uint64_t withFine = m_reader.take(2);
            for (std::uint64_t rest = withWeight | withFine; rest != 0; rest &= rest - 1) {
                const int offset = std::countr_zero(rest);
                const std::int16_t coarse = (withWeight >> offset & 1) != 0 ? takeWeight() : std::int16_t{0};
                const std::uint64_t rows = (withFine >> offset & 1) != 0 ? m_reader.take(2) : 0;
                for (std::size_t group = 0; group < groupsPerCoarse; ++group)
                    m_network.m_groups[(first + offset) * groupsPerCoarse + group] =
                        takeGroup(coarse, rows >> 4 * group);
            }
        }
        if (!m_reader.atEnd())
            throw WeightsError("data follows the last weight");
    }

private:
    std::int16_t takeWeight()
    {
        const auto low = static_cast<std::uint8_t>(m_reader.take(1));
        if ((low & 1) == 0)
            return static_cast<std::int16_t>(static_cast<std::int8_t>(low) * (shortStep / 2));
        return static_cast<std::int16_t>(static_cast<std::int16_t>(m_reader.take(1) << 8 | low) >> 1);
    }

    Group takeGroup(std::int16_t coarse, std::uint64_t rows)
    {
        std::uint64_t present = 0;
        for (int row = 0; row < 4; ++row) {
            if ((rows >> row & 1) != 0)
                present |= m_reader.take(2) << 16 * row;
        }
        const std::uint32_t end = m_filled + std::popcount(present);
        if (end >= m_network.m_fine.size())
            throw WeightsError("there are more weights than the header says");
        for (; m_filled < end; ++m_filled)
            m_network.m_fine[m_filled] = takeWeight();
        return {present, end, coarse};
    }

    Network& m_network;
    NumberReader m_reader;
    std::uint32_t m_filled = 0;
};

// `evaluate` reads, and then discards, the weight after an absent one: hence one to spare.
Network::Network(NetworkKind kind, std::size_t fineCount, float unit)
    : m_kind(kind),
      m_groups(tupleCountOf(kind) * coarseFeaturesPerTuple * groupsPerCoarse),
      m_fine(fineCount + 1),
      m_unit(unit)
{
}

Network Network::load(const std::filesystem::path& path, NetworkKind kind)
{
    const std::string body = readSealed(path, weightsTagOf(kind));
    try {
        NumberReader reader(body);
        const auto unit = std::bit_cast<float>(static_cast<std::uint32_t>(reader.take(4)));
        const std::size_t fineCount = reader.take(4);
        if (std::isnan(unit) || unit <= 0 || unit > 1e6F || fineCount > body.size())
            throw WeightsError("its header is impossible");
        Network network(kind, fineCount, unit);
        Unpacker(network, reader).unpack();
        return network;
    } catch (const WeightsError& error) {
        throw WeightsError(textOf(path) + " is damaged: " + error.what());
    }
}

} // namespace twenty48::coach
