#pragma once

#include "engine/coach/evaluation/block.h"
#include "engine/coach/evaluation/network_kind.h"
#include "engine/coach/evaluation/tuples.h"
#include "engine/coach/support/code_path.h"
#include "engine/coach/support/large_array.h"

#include <filesystem>

namespace twenty48::coach {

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

    /// Throws `WeightsError`.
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

} // namespace twenty48::coach
