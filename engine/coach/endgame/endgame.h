#pragma once

#include "engine/coach/core/bitboard.h"

#include <optional>

namespace twenty48::coach {

/// The most that a solver takes.
inline constexpr int mostFreeCells = 12;

/// Building one tile on up to 4x4 among walls: large tiles that never merge, and that no move may shift. Their values
/// do not matter, so one endgame recurs at many stages of a game. On its boards every wall is `Bitboard::maxRank`.
struct Endgame {
    /// The walls alone.
    Bitboard walls;
    /// The lowest bit of each cell in which the goal tile wins.
    std::uint64_t goalCells = 0;
    Tile goal;
    Size size = {};
    int foursPercent = Rules().foursPercent;

    /// The tiles of `goal` or more are the walls, and the goal must land beside the smallest. `board` is at most
    /// 4x4 and has a wall.
    static Endgame of(const Board& board, Tile goal);

    /// `board` has this endgame's walls.
    Bitboard viewOf(const Board& board) const;

    int freeCells() const { return std::popcount(empties(walls)); }

    Slides slides(Bitboard board) const { return slidesOf(board, size); }
    std::uint64_t empties(Bitboard board) const { return ~board.occupied() & cellsOf(size); }

    /// That a new tile is `tile`.
    float chanceOf(Tile tile) const
    {
        return static_cast<float>(tile == tileFour ? foursPercent : 100 - foursPercent) / 100;
    }

    bool allows(Bitboard board, Bitboard afterstate) const
    {
        // Both sides are worked out, since a solver cannot afford to guess this branch.
        return static_cast<bool>(static_cast<int>(afterstate != board) &
                                 static_cast<int>((~afterstate.bits & walls.bits) == 0));
    }

    bool isWon(Bitboard afterstate) const
    {
        const Bitboard unlikeGoal{afterstate.bits ^ Bitboard::lowBitOfEachCell * goal.rank()};
        return (~unlikeGoal.occupied() & goalCells) != 0;
    }

    /// Of the tiles that are not walls. A slide keeps it and a new tile raises it, which orders boards into layers.
    int sumOf(Bitboard board) const { return Bitboard{board.bits & ~walls.bits}.tileSum(); }

    bool operator==(const Endgame&) const = default;
};

/// Moves an endgame's free cells together into the low bits, and back.
class KeyPacker {
public:
    explicit KeyPacker(const Endgame& endgame);

    std::uint64_t keyOf(Bitboard board) const
    {
        std::uint64_t key =
            (board.bits & m_runs[0].cells) >> m_runs[0].drop | (board.bits & m_runs[1].cells) >> m_runs[1].drop;
        for (std::size_t run = 2; run < m_runCount; ++run)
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

private:
    /// Free cells that follow each other. Most formations have no more than two runs.
    struct Run {
        std::uint64_t cells = 0;
        int drop = 0;
    };

    Bitboard m_walls;
    std::array<Run, 8> m_runs{};
    std::size_t m_runCount = 0;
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
        const Bitboard tiles{board.bits & ~endgame.walls.bits};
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
