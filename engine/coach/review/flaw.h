#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/review/habit.h"

#include <vector>

namespace twenty48::coach {

/// What a move does wrong that a better one does right, in terms that a person can check on the board.
struct Flaw {
    enum class Kind : std::uint8_t {
        EndsGame,     ///< The game is sure to end after it.
        RisksEnd,     ///< The next new tile ends the game with a chance of `amount` percent.
        RisksEndSoon, ///< Even best play then ends within a few moves `amount` times in 100.
        LeavesCorner, ///< It takes the top tile out of its corner.
        LiftsRow,     ///< It lifts the tiles off the wall of the anchor row.
        RisksCorner,  ///< With a chance of `amount` percent, the next new tile forces the top tile out of its corner.
        RisksLift,    ///< With a chance of `amount` percent, the next new tile forces the anchor row off its wall.
        MissesCorner, ///< The better move puts the top tile in a corner.
        OpensRow,     ///< The better move leaves the anchor row locked.
        MissesMerge,  ///< The better move merges two of the tile.
        BreaksPair,   ///< The better move leaves two of the tile ready to merge.
        TrapsTile,    ///< It shuts the small tile in among larger ones.
        WedgesTile,   ///< It puts the first tile between the other two, which are far larger.
        SplitsChain,  ///< The better move leaves the first tile beside the second, which is twice as large.
        PartsTwins,   ///< The better move leaves two of the tile closer together.
        LeavesWall,   ///< It leaves the top tile in the middle of the board; the better move, on an edge.
        CrowdsLater,  ///< Two moves later, the most empty cells to expect are `amount` tenths.
        CrowdsBoard,  ///< It leaves `amount` fewer empty cells.
        BreaksOrder,  ///< It leaves the large tiles less in order; the tile is the largest that it places differently.
        WorseLater,   ///< Nothing shows on the board yet; the search finds the cost.
    };

    Kind kind = Kind::WorseLater;
    /// What the kind speaks of.
    std::vector<Tile> tiles = {};
    /// Where those are, or what they are merged from, on the board before the move.
    std::vector<Cell> cells = {};
    int amount = 0;
    /// The same figure for the better move.
    int betterAmount = 0;

    std::optional<Habit> habit() const;
    /// A person can check it at a glance, which is not so for order or distance.
    bool showsOnTheBoard() const;
    /// `cells` are the anchor row, which stays where it is, and not tiles that the move carries off.
    bool marksPlaces() const { return kind == Kind::OpensRow || kind == Kind::RisksLift; }
    /// It gives away the corner or the anchor row, which the better move keeps.
    bool givesAway() const { return kind == Kind::LeavesCorner || kind == Kind::LiftsRow; }
};

/// The most telling difference between two moves. It needs no weights. `WorseLater` if either move is blocked.
Flaw flawOf(const Rules& rules, const Board& before, Direction played, Direction better);

/// Each kind of error that `played` shows beside `better`, which are both legal. A grave one hides the lesser ones
/// that follow from it.
HabitSet habitsShown(const Rules& rules, const Board& before, Direction played, Direction better);

/// Why a move is the best.
struct Merit {
    /// What another move would do wrong.
    Flaw avoided;
    /// It gives up a corner that another move would keep, and `avoided` is that move's flaw.
    bool costsCorner = false;
};

/// From the next best move whose flaw shows on the board. Nothing if `best` is the only move.
std::optional<Merit> meritOf(const Rules& rules, const Board& board, Direction best, const MoveValues& ranking);

} // namespace twenty48::coach
