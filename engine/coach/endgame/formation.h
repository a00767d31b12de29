#pragma once

#include "engine/coach/endgame/endgame.h"

#include <string>
#include <string_view>
#include <vector>

namespace twenty48::coach {

/// Walls and a goal, as they lie on a player's board. The tiles of the goal or more are the walls: they never merge,
/// and must stay in the formation's layouts. Success is the goal tile beside the smallest wall, just after a slide.
class Formation {
public:
    static constexpr Tile leastGoal = Tile::fromRank(3);
    static constexpr Tile greatestGoal = Tile::fromRank(13);

    /// Takes fixed walls from `board`. Throws `InputError` with the reason if that makes no endgame.
    Formation(const Board& board, Tile goal, const Rules& rules = {});
    /// With these walls free to slide, if they stand in a layout of t, or of the sliding block or snake.
    std::optional<Formation> sliding() const;

    Tile goal() const { return m_endgame.goal; }
    int freeCells() const { return m_endgame.freeCells(); }
    bool slides() const { return m_layouts.size() > 1; }
    /// Two equal walls can touch. A table keeps them apart, but on a real board they would merge.
    bool hasTwinWalls() const;

    /// Whether the walls stand on `board` in one of their layouts.
    bool isOn(const Board& board) const { return layoutOn(board) != nullptr; }
    /// None unless it `isOn` the board.
    std::vector<Cell> wallsOn(const Board& board) const;
    bool isWon(const Board& board) const { return isOn(board) && m_endgame.isWon(viewOf(board)); }
    bool isOpenOn(const Board& board) const { return isOn(board) && !isWon(board); }

    // From here on, the walls must be on the board.

    /// The move is not blocked, and leaves the walls in a layout.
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
    Bitboard viewOf(const Board& board) const { return viewOf(board, m_symmetries.front()); }
    Bitboard viewAfter(const Board& board, Direction move) const;
    /// Undoes `viewOf`.
    Board boardOf(Bitboard view) const;

    bool operator==(const Formation&) const = default;

private:
    void setLayouts(std::vector<Board> layouts);
    const Board* layoutOn(const Board& board) const;
    Bitboard viewOf(const Board& board, std::size_t symmetry) const;

    /// The walls alone, in the order of the endgame's layouts.
    std::vector<Board> m_layouts;
    /// Each symmetry that turns the board into `m_endgame`: several if the formation is itself symmetric.
    std::vector<std::size_t> m_symmetries;
    Endgame m_endgame;
};

} // namespace twenty48::coach
