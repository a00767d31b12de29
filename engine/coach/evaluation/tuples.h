#pragma once

#include "engine/coach/core/bitboard.h"

#include <algorithm>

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

/// Every tuple of a `Shape` on each symmetry of a board.
template <class Shape>
using Features = std::array<Feature, Shape::tupleCount * Shape::symmetryCount>;

template <class Shape>
Features<Shape> featuresOf(Bitboard board)
{
    const auto images = Shape::symmetries(board);
    Features<Shape> features;
    // In 32-bit halves, the compiler does all the images in one vector.
    for (std::size_t image = 0; image < images.size(); ++image) {
        const auto ranks = Shape::tuples(static_cast<std::uint32_t>(images[image].bits),
                                         static_cast<std::uint32_t>(images[image].bits >> 32));
#pragma GCC unroll 8
        for (std::uint32_t tuple = 0; tuple < Shape::tupleCount; ++tuple)
            features[tuple * images.size() + image] = ranks[tuple] | tuple << 24;
    }
    return features;
}

/// The two leftmost cells of the first three rows, given the top and bottom halves of a board.
constexpr std::uint32_t blockTuple(std::uint32_t top, std::uint32_t bottom)
{
    return (top & 0xff) | (top >> 8 & 0xff00) | (bottom & 0xff) << 16;
}

/// The six cells nearest to the top left corner.
constexpr std::uint32_t triangleTuple(std::uint32_t top, std::uint32_t bottom)
{
    return (top & 0xfff) | (top >> 4 & 0xff000) | (bottom & 0xf) << 20;
}

/// What a network learns, unless its shape says otherwise: all the further points.
struct OpenEnded {
    /// Training ends at this rank. Boards with 16384 play like boards with 8192, so those get all the weights.
    static constexpr int endRank = 14;
    /// The value of any board that `winsPrize`.
    static constexpr float prize = 0;
    static constexpr float discount = 1;
    /// If not, only `rewardFor` counts.
    static constexpr bool countsPoints = true;
    /// Training cuts a game short after this many moves.
    static constexpr std::size_t episodeMoves = SIZE_MAX;

    static constexpr bool winsPrize(Bitboard /*afterstate*/) { return false; }
    /// Earned on each afterstate, beside the points of its move.
    static constexpr float rewardFor(Bitboard /*afterstate*/) { return 0; }

    /// The board that the network is asked about. Its training ends at `endRank`, so such a tile is halved, along
    /// with the tiles in an unbroken chain below it.
    static constexpr Bitboard viewOf(Bitboard board)
    {
        while (board.reaches(endRank)) [[unlikely]] {
            const unsigned ranks = board.ranksPresent();
            const auto gap =
                static_cast<std::uint64_t>(std::bit_width((~ranks & (std::bit_floor(ranks) - 1)) | 2U)) - 1;
            for (int shift = 0; shift < 64; shift += 4) {
                if ((board.bits >> shift & 15) > gap)
                    board.bits -= std::uint64_t{1} << shift;
            }
        }
        return board;
    }
};

/// Learns to last a few hundred moves, in place of points. That is the same task at every stage of a game, so the
/// network can be shown the order of the largest tiles without their values, and learns each stage from all the others.
template <class Shape>
struct Lasting : Shape {
    static constexpr bool countsPoints = false;
    static constexpr float horizonMoves = 300;
    static constexpr float discount = 1 - 1 / horizonMoves;
    /// The value of lasting for ever.
    static constexpr float fullValue = 100'000;

    static constexpr float rewardFor(Bitboard /*afterstate*/) { return fullValue / horizonMoves; }

    /// The tiles above `lastKept`, which is 8 or more, take the next ranks in their order.
    static constexpr Bitboard withoutGapsAbove(int lastKept, Bitboard board)
    {
        const std::uint64_t from256 = board.bits >> 3 & Bitboard::lowBitOfEachCell;
        const unsigned above = board.ranksIn(from256) & ~1U << lastKept;
        for (std::uint64_t rest = from256; rest != 0; rest &= rest - 1) {
            const int shift = std::countr_zero(rest);
            const auto rank = static_cast<int>(board.bits >> shift & 15);
            const int closed = std::min(rank, lastKept) + std::popcount(above & ((2U << rank) - 1));
            board.bits -= static_cast<std::uint64_t>(rank - closed) << shift;
        }
        return board;
    }
};

/// An outer and an inner row with two cells of the next, and an outer and an inner 3x2 block.
struct FourByFour : Grid<4, 4>, OpenEnded {
    static constexpr std::size_t tupleCount = 4;
    /// The largest tile that training deals.
    static constexpr int topRank = 13;

    static constexpr std::array<std::uint32_t, tupleCount> tuples(std::uint32_t top, std::uint32_t bottom)
    {
        return {top & 0xffffff, top >> 16 | (bottom & 0xff) << 16, blockTuple(top, bottom),
                blockTuple(top >> 4, bottom >> 4)};
    }
};

/// The last stretch to 32768: building a second 1024 beside every tile from 1024 to 16384. No board with smaller
/// tiles is as tight, so downgrading has nothing familiar to offer, and it gets a network of its own.
struct Summit : FourByFour {
    static constexpr int endRank = 15;
    static constexpr float prize = 200'000;
    /// Without a price on time, the learner would put off the last merges and collect small points for ever.
    static constexpr float discount = 1 - 1.F / 4000;

    static constexpr bool winsPrize(Bitboard afterstate) { return afterstate.reaches(endRank); }
    static constexpr Bitboard viewOf(Bitboard board) { return board; }

    static bool covers(Bitboard board) { return board.ranksPresent() >> 10 == 0b11111; }

    /// The 1024 is in the second row, most often next to the 2048.
    static Bitboard deal(Random& random)
    {
        constexpr std::uint64_t orderedRow = 0xbcde;
        const int column = std::min(random.below(6), 3);
        Bitboard board{orderedRow | std::uint64_t{10} << (16 + 4 * column)};
        for (int tiles = 2 + random.below(5); tiles > 0; --tiles)
            board = spawn(board, random);
        return board;
    }
};

/// A 3x2 block, and the triangle of six cells around a corner.
struct ThreeByThree : Grid<3, 3>, OpenEnded {
    static constexpr std::size_t tupleCount = 2;
    static constexpr int topRank = 10;

    static constexpr std::array<std::uint32_t, tupleCount> tuples(std::uint32_t top, std::uint32_t bottom)
    {
        return {blockTuple(top, bottom), triangleTuple(top, bottom)};
    }
};

/// The outer and the middle row with two cells of the next, an outer and an inner 3x2 block, a 2x3 block, and the
/// triangle around a corner. A 4x3 board is transposed to fit.
struct ThreeByFour : Grid<3, 4>, Lasting<OpenEnded> {
    static constexpr std::size_t tupleCount = 6;
    static constexpr int topRank = 12;

    static constexpr Bitboard viewOf(Bitboard board) { return withoutGapsAbove(8, board); }

    /// Left alone, the learner fills a long edge with its four largest tiles. Best play builds another 256 from there
    /// one time in eight, and from a corner block about one time in two, so that row earns less.
    static constexpr float rewardFor(Bitboard afterstate)
    {
        constexpr std::uint64_t rowFrom256 = 0x8888;
        const bool fullEdge =
            (afterstate.bits & rowFrom256) == rowFrom256 || (afterstate.bits >> 32 & rowFrom256) == rowFrom256;
        return Lasting::rewardFor(afterstate) * (fullEdge ? 0.2F : 1);
    }

    static constexpr std::array<std::uint32_t, tupleCount> tuples(std::uint32_t top, std::uint32_t bottom)
    {
        return {top & 0xffffff,
                top >> 16 | (bottom & 0xff) << 16,
                blockTuple(top, bottom),
                blockTuple(top >> 4, bottom >> 4),
                (top & 0xfff) | (top >> 4 & 0xfff000),
                triangleTuple(top, bottom)};
    }
};

template <class Shape>
float pointsOf(const Slides& slides, std::size_t move)
{
    return Shape::countsPoints ? slides.points(move) : 0;
}

/// The formation that the endgame tables are built on: the tiles from 128 up fill two rows of three in a corner,
/// largest first. Its network earns less for each move that it spends out of that order.
struct Block : Lasting<FourByFour> {
    static constexpr int endRank = 15;
    static constexpr int topRank = 14;
    static constexpr int leastRank = 7;
    /// By their index on a board with the block at the top left.
    static constexpr std::array cellsInOrder{0, 1, 2, 4, 5, 6};

    static constexpr float prize = fullValue;
    static constexpr std::size_t episodeMoves = 500;

    /// The lowest bit of each cell with a tile of `leastRank` or more.
    static constexpr std::uint64_t largeCells(Bitboard board)
    {
        return (board.bits >> 3 | (board.bits & board.bits >> 1 & board.bits >> 2)) & Bitboard::lowBitOfEachCell;
    }

    static constexpr Bitboard viewOf(Bitboard board) { return withoutGapsAbove(9, board); }

    /// The largest six of `ranks`, a set of bits, in their places.
    static constexpr Bitboard inOrder(unsigned ranks)
    {
        Bitboard board;
        for (std::size_t place = 0; place < cellsInOrder.size() && ranks >> leastRank != 0; ++place) {
            board.bits |= static_cast<std::uint64_t>(std::bit_width(ranks) - 1) << 4 * cellsInOrder[place];
            ranks -= std::bit_floor(ranks);
        }
        return board;
    }

    /// How many large tiles are out of place, with the block in whichever corner suits best. The second of a pair
    /// always is, and a seventh tile never.
    static constexpr int misplaced(Bitboard board)
    {
        const unsigned ranks = board.ranksPresent();
        const Bitboard wanted = inOrder(ranks);
        int fewest = size.cellCount();
        for (const Bitboard image : symmetries(board))
            fewest = std::min(fewest, std::popcount(Bitboard{image.bits ^ wanted.bits}.occupied() & wanted.occupied()));
        return fewest + std::popcount(largeCells(board)) - std::popcount(ranks >> leastRank);
    }

    /// Five large tiles in place: a table takes over here, and all but never fails. With fewer small tiles
    /// than these, there is still a risk that every move would shift the block.
    static constexpr bool winsPrize(Bitboard afterstate)
    {
        const std::uint64_t large = largeCells(afterstate);
        if (std::popcount(large) != 5)
            return false;
        const int smallTiles = Bitboard{afterstate.bits & ~(large * 15)}.tileSum();
        return smallTiles >= 36 && smallTiles <= 64 && misplaced(afterstate) == 0;
    }

    /// Disorder costs little, so that mending it is seldom worth a risk, until four large tiles call for a table.
    static constexpr float rewardFor(Bitboard afterstate)
    {
        const int astray = misplaced(afterstate);
        constexpr std::array costs{0.F, 0.02F, 0.02F, 0.08F, 0.22F, 0.3F};
        const float cost = costs[std::min(std::popcount(largeCells(afterstate)), 5)];
        return fullValue / horizonMoves * (1 - (astray == 0 ? 0 : cost * static_cast<float>(astray + 2) / 3));
    }

    /// Up to six large tiles in order. Beside four or five there is mostly the tile that a table has just built, with
    /// its chain of merges about to begin; or else forced moves have shifted them, which is where games are lost.
    static Bitboard deal(Random& random)
    {
        constexpr std::array counts{0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6, 6};
        const int count = counts[random.below(counts.size())];
        unsigned ranks = 0;
        while (std::popcount(ranks) < count)
            ranks |= 1U << (leastRank + random.below(topRank - leastRank + 1));
        Bitboard board = inOrder(ranks);
        const int variety = random.below(20);
        const bool shifted = count >= 3 && random.below(5) < 2;
        if ((count == 4 || count == 5) && (!shifted || variety < 10)) {
            const std::uint64_t next = variety < 5 ? leastRank - 1 : std::countr_zero(ranks);
            board.bits |= next << 4 * cellsInOrder[count];
        }
        for (int tiles = 2 + random.below(shifted ? 7 : 4); tiles > 0; --tiles) {
            const Bitboard added{spawn(board, random).bits ^ board.bits};
            board.bits |= added.occupied() * (1 + std::min(random.below(4), random.below(4)));
        }
        for (int moves = shifted ? 1 + random.below(5) / 4 : 0; moves > 0 && empties(board) != 0; --moves) {
            const Direction forced = random.below(2) == 0 ? Direction::Right : Direction::Down;
            board = spawn(slides(board).boards[indexOf(forced)], random);
        }
        return board;
    }
};

} // namespace twenty48::coach
