#pragma once

#include "engine/coach/endgame/endgame.h"

#include <string>
#include <vector>

namespace twenty48::coach {

/// Walls and a goal, as they lie on a player's board. The tiles of the goal or more are the walls: they never merge,
/// and no move may shift one. Success is the goal tile beside the smallest wall, just after a slide.
class Formation {
public:
    static constexpr Tile leastGoal = Tile::fromRank(3);
    static constexpr Tile greatestGoal = Tile::fromRank(13);

    /// Takes the walls from `board`. Throws `InputError` with the reason if that makes no endgame.
    Formation(const Board& board, Tile goal, const Rules& rules = {});

    Tile goal() const { return m_endgame.goal; }
    int freeCells() const { return m_endgame.freeCells(); }
    std::vector<Cell> walls() const;
    /// Two equal walls touch. A table keeps them apart, but on a real board they would merge.
    bool hasTwinWalls() const;

    /// Whether the walls stand on `board` as they stood.
    bool isOn(const Board& board) const;
    bool isWon(const Board& board) const { return isOn(board) && m_endgame.isWon(viewOf(board)); }
    bool isOpenOn(const Board& board) const { return isOn(board) && !isWon(board); }

    // From here on, the walls must be on the board.

    /// The move is not blocked, and shifts no wall.
    bool allows(const Board& board, Direction move) const;
    bool isWonBy(const Board& board, Direction move) const;
    /// Less than half of the goal has been gathered.
    bool isEarly(const Board& board) const;

    /// The same for every turned or mirrored copy, whatever its walls' values. It is stored: never change its form.
    std::string key() const;
    /// The same, for a board in this formation.
    std::string keyOf(const Board& board) const;

    /// Turned so that all copies of a formation share one table.
    const Endgame& endgame() const { return m_endgame; }
    Bitboard viewOf(const Board& board) const;
    Bitboard viewAfter(const Board& board, Direction move) const;

    bool operator==(const Formation&) const = default;

private:
    /// The walls alone.
    Board m_walls;
    /// Each symmetry that turns the board into `m_endgame`: several if the formation is itself symmetric.
    std::vector<std::size_t> m_symmetries;
    Endgame m_endgame;
};

/// A formation that the trainer offers.
struct ReadyFormation {
    enum class Shape : std::uint8_t { Snake, Block };

    Shape shape;
    int freeCells;
    Tile goal;

    /// Such as "snake-10-512".
    std::string name() const;
    /// The walls double from the goal up, in the bottom left corner.
    Board start() const;
    Formation formation() const { return {start(), goal}; }
    /// What the goal tile and the walls merge into.
    Tile leadsTo() const { return Tile::fromRank(goal.rank() + Size().cellCount() - freeCells); }

    bool operator==(const ReadyFormation&) const = default;
};

/// Of each shape, the easiest first.
inline constexpr std::array readyFormations{
    ReadyFormation{ReadyFormation::Shape::Snake, 8, Tile::fromRank(6)},
    ReadyFormation{ReadyFormation::Shape::Snake, 9, Tile::fromRank(7)},
    ReadyFormation{ReadyFormation::Shape::Snake, 10, Tile::fromRank(8)},
    ReadyFormation{ReadyFormation::Shape::Snake, 8, Tile::fromRank(7)},
    ReadyFormation{ReadyFormation::Shape::Snake, 9, Tile::fromRank(8)},
    ReadyFormation{ReadyFormation::Shape::Snake, 10, Tile::fromRank(9)},
    ReadyFormation{ReadyFormation::Shape::Block, 10, Tile::fromRank(6)},
    ReadyFormation{ReadyFormation::Shape::Block, 10, Tile::fromRank(7)},
    ReadyFormation{ReadyFormation::Shape::Block, 10, Tile::fromRank(8)},
    ReadyFormation{ReadyFormation::Shape::Block, 10, Tile::fromRank(9)},
};

/// The ready formation that `formation` is a copy of, if any.
std::optional<ReadyFormation> readyFormationLike(const Formation& formation);

} // namespace twenty48::coach
