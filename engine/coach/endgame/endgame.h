#pragma once

#include "engine/coach/core/bitboard.h"

#include <optional>
#include <vector>

namespace twenty48::coach {

/// The most that a solver takes.
inline constexpr int mostFreeCells = 12;

/// The walls of an endgame's board, alone.
constexpr Bitboard wallsOn(Bitboard board)
{
    const std::uint64_t pairs = board.bits & board.bits >> 2;
    return {(pairs & pairs >> 1 & Bitboard::lowBitOfEachCell) * Bitboard::maxRank};
}

/// One way for the walls to stand. It packs the other cells together into a key, and back.
class WallLayout {
public:
    WallLayout(Bitboard walls, std::uint64_t goalCells, Size size = {});
    /// The tiles of `goal` or more are the walls, and the goal must land beside the smallest. `board` is at most
    /// 4x4 and has a wall.
    static WallLayout of(const Board& board, Tile goal);

    Bitboard walls() const { return m_walls; }
    /// The lowest bit of each cell in which the goal tile wins.
    std::uint64_t goalCells() const { return m_goalCells; }

    std::uint64_t keyOf(Bitboard board) const
    {
        std::uint64_t key = 0;
        for (std::size_t run = 0; run < m_runCount; ++run)
            key |= (board.bits & m_runs[run].cells) >> m_runs[run].drop;
        return key;
    }
    Bitboard boardOf(std::uint64_t key) const
    {
        Bitboard board = m_walls;
        for (std::size_t run = 0; run < m_runCount; ++run)
            board.bits |= key << m_runs[run].drop & m_runs[run].cells;
        return board;
    }

    auto operator<=>(const WallLayout&) const = default;

private:
    /// Free cells that follow each other.
    struct Run {
        std::uint64_t cells = 0;
        int drop = 0;

        auto operator<=>(const Run&) const = default;
    };

    Bitboard m_walls;
    std::uint64_t m_goalCells;
    std::array<Run, 8> m_runs{};
    std::size_t m_runCount = 0;
};

/// Building one tile on up to 4x4 among walls: large tiles that never merge, and that must stay in one of some layouts.
/// Their values do not matter, so one endgame recurs at many stages of a game. On its boards every wall is
/// `Bitboard::maxRank`.
struct Endgame {
    /// One if the walls are fixed. All have as many walls, and no two have them in the same cells.
    std::vector<WallLayout> layouts;
    Tile goal;
    Size size = {};
    int foursPercent = Rules().foursPercent;

    int freeCells() const { return std::popcount(empties(layouts.front().walls())); }

    Slides slides(Bitboard board) const { return slidesOf(board, size); }
    std::uint64_t empties(Bitboard board) const { return ~board.occupied() & cellsOf(size); }

    /// That a new tile is `tile`.
    float chanceOf(Tile tile) const
    {
        return static_cast<float>(tile == tileFour ? foursPercent : 100 - foursPercent) / 100;
    }

    /// Its place in `layouts`, counted from 1. 0 if the walls are out of place.
    std::size_t layoutNumberOf(Bitboard board) const
    {
        // With no early way out, since a solver cannot afford to guess that branch.
        std::size_t number = 0;
        for (std::size_t index = 0; index < layouts.size(); ++index)
            number |= layouts[index].walls() == wallsOn(board) ? index + 1 : 0;
        return number;
    }

    bool allows(Bitboard board, Bitboard afterstate) const
    {
        return afterstate != board && layoutNumberOf(afterstate) != 0;
    }

    // From here on, the walls must be in place.

    bool isWon(Bitboard afterstate) const
    {
        return (afterstate.cellsOfRank(goal.rank()) & layouts[layoutNumberOf(afterstate) - 1].goalCells()) != 0;
    }

    /// Of the tiles that are not walls. A slide keeps it and a new tile raises it, which orders boards into layers.
    static int sumOf(Bitboard board) { return Bitboard{board.bits ^ wallsOn(board).bits}.tileSum(); }

    /// The layout's place, and below it four bits for each free cell.
    std::uint64_t keyOf(Bitboard board) const
    {
        const std::size_t layout = layoutNumberOf(board) - 1;
        return std::uint64_t{layout} << 4 * freeCells() | layouts[layout].keyOf(board);
    }
    Bitboard boardOf(std::uint64_t key) const { return layouts[key >> 4 * freeCells()].boardOf(key); }

    bool operator==(const Endgame&) const = default;
};

/// Boards that good play all but never meets. A solver counts them as lost, so its chances are lower bounds.
struct Pruning {
    static constexpr int largestSmallRank = 5;

    /// The most that the tiles up to 32 may add up to.
    int smallTileSum = 0;
    /// The most that all tiles may exceed the goal by.
    int overshoot = 0;
    /// The largest rank that each cell may hold.
    Bitboard ceilings = {~std::uint64_t{0}};
    /// The most tiles from 64 up that may repeat another.
    int pairs = 1;

    /// The limits that `board` just meets, with its own tiles as the ceilings.
    static Pruning tightestFor(const Endgame& endgame, Bitboard board)
    {
        const Bitboard tiles{board.bits ^ wallsOn(board).bits};
        Pruning tightest{.overshoot = -static_cast<int>(endgame.goal.value()), .ceilings = tiles, .pairs = 0};
        int largeRanks = 0;
        for (std::uint64_t rest = tiles.occupied(); rest != 0; rest &= rest - 1) {
            const int value = 1 << (tiles.bits >> std::countr_zero(rest) & 15);
            const int small = value & ((2 << largestSmallRank) - 1);
            tightest.overshoot += value;
            tightest.smallTileSum += small;
            tightest.pairs += (largeRanks & value) != 0 ? 1 : 0;
            largeRanks |= value - small;
        }
        return tightest;
    }

    bool keeps(const Endgame& endgame, Bitboard afterstate) const
    {
        const Pruning needed = tightestFor(endgame, afterstate);
        return needed.smallTileSum <= smallTileSum && needed.overshoot <= overshoot && needed.pairs <= pairs &&
               (ceilings == Pruning().ceilings || fitsUnderCeilings(needed.ceilings));
    }
    bool fitsUnderCeilings(Bitboard tiles) const;

    bool operator==(const Pruning&) const = default;
};

} // namespace twenty48::coach
