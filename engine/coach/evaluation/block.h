#pragma once

#include "engine/coach/evaluation/tuples.h"

namespace twenty48::coach {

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
    /// its chain of merges about to begin; now and then a forced move has shifted them.
    static Bitboard deal(Random& random)
    {
        constexpr std::array counts{0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6};
        const int count = counts[random.below(counts.size())];
        unsigned ranks = 0;
        while (std::popcount(ranks) < count)
            ranks |= 1U << (leastRank + random.below(topRank - leastRank + 1));
        Bitboard board = inOrder(ranks);
        const int variety = random.below(20);
        const bool shifted = count >= 4 && variety == 0;
        if ((count == 4 || count == 5) && !shifted) {
            const std::uint64_t next = variety < 5 ? leastRank - 1 : std::countr_zero(ranks);
            board.bits |= next << 4 * cellsInOrder[count];
        }
        for (int tiles = 2 + random.below(4); tiles > 0; --tiles) {
            const Bitboard added{spawn(board, random).bits ^ board.bits};
            board.bits |= added.occupied() * (1 + std::min(random.below(4), random.below(4)));
        }
        return shifted ? spawn(slides(board).boards[indexOf(Direction::Right)], random) : board;
    }
};

} // namespace twenty48::coach
