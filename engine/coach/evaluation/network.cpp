#include "engine/coach/evaluation/network.h"

#include "engine/coach/support/data_file.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

std::optional<NetworkKind> networkFor(Size size)
{
    if (size == FourByFour::size)
        return NetworkKind::FourByFour;
    if (size == ThreeByThree::size)
        return NetworkKind::ThreeByThree;
    if (size == ThreeByFour::size || size == Size{4, 3})
        return NetworkKind::ThreeByFour;
    return std::nullopt;
}

} // namespace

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
            throw DataFileError("data follows the last weight");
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
            throw DataFileError("there are more weights than the header says");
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
    return DataFileReader(path, weightsTitleOf(kind)).parse(0, [&](NumberReader& reader) {
        const auto unit = std::bit_cast<float>(static_cast<std::uint32_t>(reader.take(4)));
        const std::size_t fineCount = reader.take(4);
        if (std::isnan(unit) || unit <= 0 || unit > 1e6F || fineCount > reader.bytesLeft())
            throw DataFileError("its header is impossible");
        Network network(kind, fineCount, unit);
        Unpacker(network, reader).unpack();
        return network;
    });
}

std::optional<Bitboard> downgraded(const Board& board, Tile ceiling)
{
    Board lowered = board;
    for (int top = board.topTile().rank(); top > ceiling.rank(); --top) {
        std::uint64_t missing = (std::uint64_t{1} << top) - 2;
        for (const Tile tile : lowered.tiles())
            missing &= ~tile.value();
        if (missing == 0)
            return std::nullopt;
        for (Tile& tile : lowered.tiles()) {
            if (tile.value() > missing)
                tile = Tile::fromRank(tile.rank() - 1);
        }
    }
    return Bitboard::of(lowered);
}

bool NetworkView::isCompetent() const
{
    const int from256 = std::popcount(board.ranksPresent() >> 8);
    if (kind == NetworkKind::FourByFour)
        return from256 <= 6;
    return kind == NetworkKind::ThreeByFour && from256 <= 4;
}

std::optional<NetworkView> networkViewOf(const Board& board)
{
    const std::optional<NetworkKind> kind = networkFor(board.size());
    const bool tall = board.size().rows > board.size().cols;
    // The lower the more familiar, but a board of many different tiles cannot go all the way.
    for (int ceiling = OpenEnded::endRank - 1; kind && ceiling <= Bitboard::maxRank; ++ceiling) {
        if (const std::optional<Bitboard> familiar = downgraded(board, Tile::fromRank(ceiling)))
            return NetworkView{*kind, tall ? familiar->transposed() : *familiar, tall};
    }
    return std::nullopt;
}

std::optional<NetworkView> summitViewOf(const Board& board)
{
    const Tile top = Tile::fromRank(Summit::endRank - 1);
    if (board.size() != Summit::size || board.topTile() < top)
        return std::nullopt;
    const std::optional<Bitboard> familiar = downgraded(board, top);
    if (!familiar || !Summit::covers(*familiar))
        return std::nullopt;
    return NetworkView{NetworkKind::Summit, *familiar};
}

} // namespace twenty48::coach
