#pragma once

#include "engine/coach/bitboard.h"

namespace twenty48::coach {

/// A tuple is six cells of the board, and a feature is the ranks in them: the tuple's number above 24 bits of ranks.
using Feature = std::uint32_t;

inline constexpr std::size_t featuresPerTuple = 1 << 24;
inline constexpr std::size_t coarseFeaturesPerTuple = 1 << 16;

/// The first four cells of a feature. They have a weight of their own, which speaks for boards that training
/// seldom met.
constexpr Feature coarseOf(Feature feature)
{
    return (feature & 0xffff) | feature >> 24 << 16;
}

/// Every tuple of a `Shape` on each of the eight symmetries of a board.
template <class Shape>
using Features = std::array<Feature, Shape::tupleCount * 8>;

template <class Shape>
Features<Shape> featuresOf(Bitboard board)
{
    const std::array<Bitboard, 8> images = Shape::symmetries(board);
    Features<Shape> features;
    // In 32-bit halves, the compiler does all eight images in one vector.
    for (std::size_t image = 0; image < 8; ++image) {
        const auto ranks = Shape::tuples(static_cast<std::uint32_t>(images[image].bits),
                                         static_cast<std::uint32_t>(images[image].bits >> 32));
#pragma GCC unroll 4
        for (std::uint32_t tuple = 0; tuple < Shape::tupleCount; ++tuple)
            features[tuple * 8 + image] = ranks[tuple] | tuple << 24;
    }
    return features;
}

/// The two leftmost cells of the first three rows, given the top and bottom halves of a board.
constexpr std::uint32_t blockTuple(std::uint32_t top, std::uint32_t bottom)
{
    return (top & 0xff) | (top >> 8 & 0xff00) | (bottom & 0xff) << 16;
}

/// An outer and an inner row with two cells of the next, and an outer and an inner 3x2 block.
struct FourByFour : Grid<4, 4> {
    static constexpr std::size_t tupleCount = 4;

    static constexpr std::array<std::uint32_t, tupleCount> tuples(std::uint32_t top, std::uint32_t bottom)
    {
        return {top & 0xffffff, top >> 16 | (bottom & 0xff) << 16, blockTuple(top, bottom),
                blockTuple(top >> 4, bottom >> 4)};
    }
};

/// A 3x2 block, and the triangle of six cells around a corner.
struct ThreeByThree : Grid<3, 3> {
    static constexpr std::size_t tupleCount = 2;

    static constexpr std::array<std::uint32_t, tupleCount> tuples(std::uint32_t top, std::uint32_t bottom)
    {
        return {blockTuple(top, bottom), (top & 0xfff) | (top >> 4 & 0xff000) | (bottom & 0xf) << 20};
    }
};

/// The board that a network is asked about. Training ends at 32768, so such a tile is read as 16384, and the tiles
/// in an unbroken chain below it are halved as well.
constexpr Bitboard withinTraining(Bitboard board)
{
    if (!board.holdsMaxRank()) [[likely]]
        return board;
    const auto gap = static_cast<std::uint64_t>(std::bit_width((~board.ranksPresent() & 0xffff) | 2U)) - 1;
    for (int shift = 0; shift < 64; shift += 4) {
        if ((board.bits >> shift & 15) > gap)
            board.bits -= std::uint64_t{1} << shift;
    }
    return board;
}

} // namespace twenty48::coach
