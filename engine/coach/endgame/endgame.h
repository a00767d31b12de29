#pragma once

#include "engine/coach/bitboard.h"

#include <optional>

namespace twenty48::coach {

/// Building one tile on 4x4 or 3x4 among walls: large tiles that never merge, and that no move may shift. Their values
/// do not matter, so one endgame recurs at many stages of a game. On its boards every wall is `Bitboard::maxRank`.
struct Endgame {
    /// The walls alone.
    Bitboard walls;
    /// The lowest bit of each cell in which the goal tile wins.
    std::uint64_t goalCells = 0;
    Tile goal;
    Size size = {};
    int foursPercent = Rules().foursPercent;

    /// The tiles of `goal` or more are the walls, and the goal must land beside the smallest. Nothing unless the
    /// board is 4x4 or 3x4 with a wall, and the goal is from 8 to 8192.
    static std::optional<Endgame> of(const Board& board, Tile goal);

    /// `board` has this endgame's walls, and no other tile above its goal.
    Bitboard viewOf(const Board& board) const;

    Slides slides(Bitboard board) const
    {
        return size.rows == 4 ? Grid<4, 4>::slides(board) : Grid<3, 4>::slides(board);
    }
    std::uint64_t empties(Bitboard board) const
    {
        return size.rows == 4 ? Grid<4, 4>::empties(board) : Grid<3, 4>::empties(board);
    }

    /// That a new tile is `tile`.
    float chanceOf(Tile tile) const
    {
        return static_cast<float>(tile == tileFour ? foursPercent : 100 - foursPercent) / 100;
    }

    bool allows(Bitboard board, Bitboard afterstate) const
    {
        return afterstate != board && (afterstate.bits & walls.bits) == walls.bits;
    }

    bool isWon(Bitboard afterstate) const
    {
        const Bitboard unlikeGoal{afterstate.bits ^ Bitboard::lowBitOfEachCell * goal.rank()};
        return (~unlikeGoal.occupied() & goalCells) != 0;
    }

    /// Of the tiles that are not walls. A slide keeps it and a new tile raises it, which orders boards into layers.
    int sumOf(Bitboard board) const { return Bitboard{board.bits & ~walls.bits}.tileSum(); }

    /// The free cells, moved together into the low bits.
    std::uint64_t keyOf(Bitboard board) const;
    Bitboard boardOf(std::uint64_t key) const;

    bool operator==(const Endgame&) const = default;
};

/// Boards that good play all but never meets. A solver counts them as lost, so its chances are lower bounds.
struct Pruning {
    /// The most that the tiles up to 32 may add up to.
    int smallTileSum = 0;
    /// The most that all tiles may exceed the goal by.
    int overshoot = 0;
    /// The largest rank that each cell may hold.
    Bitboard ceilings;

    /// Also refuses more than one pair among the tiles from 64 up.
    bool keeps(const Endgame& endgame, Bitboard afterstate) const;
};

} // namespace twenty48::coach
