#pragma once

#include "engine/board.h"
#include "engine/direction.h"
#include "engine/random.h"

#include <array>
#include <bit>
#include <cstdint>

namespace twenty48::coach {

constexpr std::uint64_t lowestBit(std::uint64_t bits)
{
    return bits & (~bits + 1);
}

/// Where a cell is in a `Bitboard`.
constexpr int shiftOf(Cell cell)
{
    return 16 * cell.row + 4 * cell.col;
}

/// Up to 4x4 ranks of four bits each: row r, column c is at bit 16r + 4c. Tiles of `maxRank` do not merge.
struct Bitboard {
    static constexpr int maxRank = 15;
    static constexpr std::uint64_t lowBitOfEachCell = 0x1111111111111111;

    std::uint64_t bits = 0;

    /// `board` is at most 4x4 and holds no rank above `maxRank`.
    static Bitboard of(const Board& board);
    Board toBoard(Size size) const;

    constexpr Bitboard transposed() const
    {
        std::uint64_t swap = (bits ^ bits >> 12) & 0x0000f0f00000f0f0;
        const std::uint64_t blocks = bits ^ swap ^ swap << 12;
        swap = (blocks ^ blocks >> 24) & 0x00000000ff00ff00;
        return {blocks ^ swap ^ swap << 24};
    }
    /// Left and right change places.
    constexpr Bitboard mirrored() const
    {
        const std::uint64_t pairs = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0f);
        return {(pairs & 0x00ff00ff00ff00ff) << 8 | (pairs >> 8 & 0x00ff00ff00ff00ff)};
    }
    /// Top and bottom change places.
    constexpr Bitboard flipped() const
    {
        return {std::rotl((bits & 0x0000ffff0000ffff) << 16 | (bits >> 16 & 0x0000ffff0000ffff), 32)};
    }

    /// The lowest bit of every cell that holds a tile.
    constexpr std::uint64_t occupied() const
    {
        const std::uint64_t pairs = bits | bits >> 2;
        return (pairs | pairs >> 1) & lowBitOfEachCell;
    }
    /// Whether a tile of `rank`, which is 14 or 15, or a larger one is on the board.
    constexpr bool reaches(int rank) const
    {
        const std::uint64_t rounded = rank == maxRank ? bits : bits | lowBitOfEachCell;
        const std::uint64_t pairs = rounded & rounded >> 2;
        return (pairs & pairs >> 1 & lowBitOfEachCell) != 0;
    }
    /// Bit n is set if a tile of rank n is on the board.
    constexpr unsigned ranksPresent() const
    {
        unsigned ranks = 0;
        for (int shift = 0; shift < 64; shift += 4)
            ranks |= 1U << (bits >> shift & 15);
        return ranks & ~1U;
    }
    /// The same, of the tiles in `cells`, given by their lowest bits.
    constexpr unsigned ranksIn(std::uint64_t cells) const
    {
        unsigned ranks = 0;
        for (; cells != 0; cells &= cells - 1)
            ranks |= 1U << (bits >> std::countr_zero(cells) & 15);
        return ranks;
    }
    /// The lowest bit of every cell that holds a tile of `rank`.
    constexpr std::uint64_t cellsOfRank(std::uint64_t rank) const
    {
        return Bitboard{bits ^ lowBitOfEachCell * rank}.occupied() ^ lowBitOfEachCell;
    }
    constexpr int tileSum() const
    {
        int sum = 0;
        for (int shift = 0; shift < 64; shift += 4)
            sum += 1 << (bits >> shift & 15) & ~1;
        return sum;
    }

    constexpr explicit operator std::uint64_t() const { return bits; }
    constexpr auto operator<=>(const Bitboard&) const = default;
};

/// What sliding does to one row of four cells. The points are the same in both directions.
struct RowSlide {
    std::uint16_t left;
    std::uint16_t right;
    std::uint32_t points;
};

struct RowTable {
    RowTable();
    std::array<RowSlide, 1 << 16> rows;
};

/// Built on first use.
inline const RowTable& rowTable()
{
    static const RowTable table;
    return table;
}

/// A board slid in all four directions, by `indexOf`. A blocked move leaves the board as it was.
struct Slides {
    std::array<Bitboard, 4> boards;
    /// Under sum scoring: for left and right, then for up and down.
    std::array<std::uint32_t, 2> axisPoints;

    float points(std::size_t direction) const { return static_cast<float>(axisPoints[direction / 2]); }
};

/// The lowest bit of every cell of a board of that size.
constexpr std::uint64_t cellsOf(Size size)
{
    return (0x1111ULL >> 4 * (4 - size.cols)) * (0x0001000100010001ULL >> 16 * (4 - size.rows));
}

inline Slides slidesOf(Bitboard board, Size size)
{
    const RowTable& table = rowTable();
    const std::uint64_t columns = board.transposed().bits;
    std::uint64_t left = 0, right = 0, up = 0, down = 0;
    std::array<std::uint32_t, 2> points{};
#pragma GCC unroll 4
    for (int shift = 0; shift < 64; shift += 16) {
        const RowSlide& row = table.rows[board.bits >> shift & 0xffff];
        const RowSlide& column = table.rows[columns >> shift & 0xffff];
        left |= std::uint64_t{row.left} << shift;
        right |= std::uint64_t{row.right} << shift;
        up |= std::uint64_t{column.left} << shift;
        down |= std::uint64_t{column.right} << shift;
        points[0] += row.points;
        points[1] += column.points;
    }
    return {{Bitboard{left}, Bitboard{right >> 4 * (4 - size.cols)}, Bitboard{up}.transposed(),
             Bitboard{down >> 4 * (4 - size.rows)}.transposed()},
            points};
}

/// The game on the top left `Rows` by `Cols` cells of a bitboard.
template <int Rows, int Cols>
struct Grid {
    static constexpr Size size{Rows, Cols};
    static constexpr std::uint64_t cells = cellsOf(size);

    /// The lowest bit of every empty cell.
    static constexpr std::uint64_t empties(Bitboard board) { return ~board.occupied() & cells; }

    static Slides slides(Bitboard board) { return slidesOf(board, size); }

    static constexpr std::size_t symmetryCount = Rows == Cols ? 8 : 4;

    /// The board's reflections, and if it is square, its rotations too.
    static constexpr std::array<Bitboard, symmetryCount> symmetries(Bitboard board)
    {
        const auto mirror = [](Bitboard image) { return Bitboard{image.mirrored().bits >> 4 * (4 - Cols)}; };
        const auto flip = [](Bitboard image) { return Bitboard{image.flipped().bits >> 16 * (4 - Rows)}; };
        if constexpr (Rows == Cols) {
            const Bitboard turned = board.transposed();
            return {board,  mirror(board),  flip(board),  flip(mirror(board)),
                    turned, mirror(turned), flip(turned), flip(mirror(turned))};
        } else {
            return {board, mirror(board), flip(board), flip(mirror(board))};
        }
    }

    /// Adds a tile under the classic rules. The board has an empty cell.
    static Bitboard spawn(Bitboard board, Random& random)
    {
        const std::uint64_t draw = random.next();
        const std::uint64_t empty = empties(board);
        // Multiplying leaves in each cell the count of empty cells before it, so the chosen one needs no loop.
        const std::uint64_t before = (empty << 4) * Bitboard::lowBitOfEachCell;
        const std::uint64_t count = (before >> 60) + (empty >> 60);
        const std::uint64_t chosen = (draw >> 32) * count >> 32;
        const std::uint64_t cell = empty & ~Bitboard{before ^ chosen * Bitboard::lowBitOfEachCell}.occupied();
        const bool four = static_cast<std::uint32_t>(draw) < 0xffffffffU / 10;
        return {board.bits | cell << static_cast<int>(four)};
    }

    static Bitboard deal(Random& random) { return spawn(spawn({}, random), random); }
};

/// The bits of a place in `Grid::symmetries`. The board is transposed first.
inline constexpr std::size_t mirrorBit = 1;
inline constexpr std::size_t flipBit = 2;
inline constexpr std::size_t transposeBit = 4;

/// A player's corner and anchor row, as the place in `Grid::symmetries` that turns them to the top left and the top.
enum class Corner : std::uint8_t {};

/// The bottom left, with the anchor row along the bottom.
inline constexpr Corner lessonsCorner{flipBit};

constexpr Corner withOtherEdge(Corner corner)
{
    return Corner{std::array<std::uint8_t, 8>{4, 6, 5, 7, 0, 2, 1, 3}[static_cast<std::size_t>(corner)]};
}

/// Where the weight of a 4x4 board lies.
Corner cornerOf(Bitboard board);

inline Bitboard upright(Bitboard board, Corner corner)
{
    return Grid<4, 4>::symmetries(board)[static_cast<std::size_t>(corner)];
}

/// What `move` on a board is on that image of it.
constexpr Direction imageOf(Direction move, std::size_t symmetry)
{
    const std::size_t index = indexOf(move) ^ ((symmetry & transposeBit) != 0 ? 2 : 0);
    const bool reversed = (symmetry & (index < 2 ? mirrorBit : flipBit)) != 0;
    return allDirections[index ^ (reversed ? 1 : 0)];
}

/// Where on a board the tile comes from that is on `cell` of that image, which has `size`.
constexpr Cell sourceOf(Cell cell, std::size_t symmetry, Size size)
{
    const int col = (symmetry & mirrorBit) != 0 ? size.cols - 1 - cell.col : cell.col;
    const int row = (symmetry & flipBit) != 0 ? size.rows - 1 - cell.row : cell.row;
    return (symmetry & transposeBit) != 0 ? Cell{col, row} : Cell{row, col};
}

} // namespace twenty48::coach
