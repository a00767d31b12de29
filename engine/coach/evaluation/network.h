#pragma once

#include "engine/coach/core/bitboard.h"
#include "engine/coach/evaluation/tuples.h"
#include "engine/coach/support/machine.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace twenty48::coach {

/// The networks that ship.
enum class NetworkKind : std::uint8_t {
    FourByFour,   ///< Further points on 4x4.
    ThreeByThree, ///< Further points on 3x3.
    Summit,       ///< The last stretch to 32768 on 4x4.
    Outlook,      ///< A fallible player's chance of lasting on 4x4.
    ThreeByFour,  ///< Further points on 3x4 and 4x3.
    Block,        ///< Lasting on 4x4 with the large tiles in a corner block.
};

inline constexpr std::array allNetworkKinds{NetworkKind::FourByFour, NetworkKind::ThreeByThree, NetworkKind::Summit,
                                            NetworkKind::Outlook,    NetworkKind::ThreeByFour,  NetworkKind::Block};

constexpr std::string_view nameOf(NetworkKind kind)
{
    constexpr std::array<std::string_view, 6> names{"4x4", "3x3", "summit", "outlook", "3x4", "block"};
    return names[static_cast<std::size_t>(kind)];
}

inline std::string fileNameOf(NetworkKind kind)
{
    return std::string(nameOf(kind)) + ".weights";
}

inline std::string weightsTitleOf(NetworkKind kind)
{
    return "Twenty48 weights 1 " + std::string(nameOf(kind));
}

/// Calls `use` with a value of the shape that has the tuples of `kind`.
template <class Use>
constexpr auto withShapeOf(NetworkKind kind, const Use& use)
{
    if (kind == NetworkKind::ThreeByThree)
        return use(ThreeByThree());
    if (kind == NetworkKind::ThreeByFour)
        return use(ThreeByFour());
    if (kind == NetworkKind::Block)
        return use(Block());
    return kind == NetworkKind::Summit ? use(Summit()) : use(FourByFour());
}

constexpr std::size_t tupleCountOf(NetworkKind kind)
{
    return withShapeOf(kind, [](auto shape) { return shape.tupleCount; });
}

/// A trained n-tuple network, read-only and sparse. docs/coach-data.md describes its file.
class Network {
public:
    /// A weight stored in one byte is a multiple of this many units.
    static constexpr int shortStep = 32;

    /// Throws `DataFileError`.
    static Network load(const std::filesystem::path& path, NetworkKind kind);

    NetworkKind kind() const { return m_kind; }

    /// The further points to expect from a board just after a slide.
    template <class Shape>
    float evaluate(Bitboard board) const
    {
        if (Shape::winsPrize(board))
            return Shape::prize;
        // Whole numbers, so that the order of the additions cannot make code paths differ.
        std::int32_t sum = 0;
#pragma GCC unroll 8
        for (const Feature feature : featuresOf<Shape>(Shape::viewOf(board))) {
            const Group& group = m_groups[coarseOf(feature) * groupsPerCoarse + (feature >> 22 & 3)];
            const std::uint64_t fromHere = group.present >> (feature >> 16 & 63);
            const std::int32_t fine = m_fine[group.end - std::popcount(fromHere)];
            sum += group.coarse + (fine & -static_cast<std::int32_t>(fromHere & 1));
        }
        return static_cast<float>(sum) * m_unit;
    }

private:
    static constexpr std::size_t groupsPerCoarse = 4;

    /// 64 features with the same first four cells. Search stays among few of those, so groups stay in the cache.
    struct Group {
        std::uint64_t present;
        /// Just past its weights in `m_fine`.
        std::uint32_t end;
        std::int32_t coarse;
    };

    class Unpacker;

    Network(NetworkKind kind, std::size_t fineCount, float unit);

    NetworkKind m_kind;
    LargeArray<Group> m_groups;
    LargeArray<std::int16_t> m_fine;
    float m_unit;
};

/// A board of up to 4x4 with no tile above `ceiling`: the tiles above the largest missing one are halved until
/// they fit. Equal tiles stay equal and others stay different, so the same moves are legal and the same tiles
/// merge. Nothing if there are too many different tiles for that.
std::optional<Bitboard> downgraded(const Board& board, Tile ceiling);

/// A network, and a board downgraded to the tiles that it was trained on.
struct NetworkView {
    NetworkKind kind;
    Bitboard board;
    /// Left and up have changed places, as have right and down.
    bool transposed = false;

    /// Whether the network's losses on boards like this one are borne out by exact values or rollouts. Tight boards
    /// turn on details that it cannot see. docs/coach-figures.md has the figures.
    bool isCompetent() const;
};

/// Nothing for a size that has no network, or for too many different tiles to downgrade.
std::optional<NetworkView> networkViewOf(const Board& board);
/// Nothing unless the board is one that the summit network knows.
std::optional<NetworkView> summitViewOf(const Board& board);

} // namespace twenty48::coach
