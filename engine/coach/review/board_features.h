#pragma once

#include "engine/board.h"
#include "engine/direction.h"
#include "engine/game.h"
#include "engine/transition.h"

#include <functional>
#include <optional>
#include <vector>

/// What a person can see on a board: its anchor, its pairs and its trapped tiles.
namespace twenty48::coach {

/// Below this, a top tile is too small for its place to matter.
inline constexpr Tile leastAnchorTile = Tile::fromRank(5);

/// From this tile on a player has a formation, and no use for a learner's advice.
inline constexpr Tile leastExpertTile = Tile::fromRank(12);

/// The corner that holds the top tile, and the anchor row: the heavier of the two edges that meet there.
struct Anchor {
    Cell corner;
    /// Toward the wall that the row lies on.
    Direction down = Direction::Down;
    /// Along the row, toward the corner.
    Direction home = Direction::Left;
    /// From the corner on. It is a column if `down` is left or right.
    std::vector<Cell> row;
};

Direction opposite(Direction direction);

bool topIsInCorner(const Board& board);

/// Nothing unless the top tile is in a corner and at least `leastAnchorTile`.
std::optional<Anchor> anchorOf(const Board& board);

/// True too on a board that has no anchor.
bool keepsCorner(const Board& board, Direction move);

/// No move along `row` can shift it: it is full, and no neighbours in it are equal.
bool isLocked(const Board& board, const std::vector<Cell>& row);

/// A board just after a slide, which knows where each of its tiles came from. Its cells are those after the slide.
class Afterstate {
public:
    /// Cells in a line, or a cell and its neighbours.
    using Group = std::vector<Cell>;

    Afterstate(const Board& before, Direction move);

    const Board& board() const { return m_board; }
    /// Where the tile that stood on `before` went.
    Cell targetOf(Cell before) const { return m_targets[m_board.size().indexOf(before)].value_or(before); }
    /// The cells, before the slide, of the tiles that are now on `cells`.
    std::vector<Cell> sourcesOf(const Group& cells) const;

    /// The largest first.
    const std::vector<Merge>& merges() const { return m_merges; }
    /// The largest two tiles that one more slide would merge; empty if there are none.
    Group largestPair() const;
    /// Tiles whose neighbours are all at least four times as large, the smallest first.
    std::vector<Cell> trapped() const;
    /// A tile and the two on either side of it, which are both at least `leastWall` and four times as large.
    std::vector<Group> wedged(Tile leastWall) const;
    /// A `tile` and a neighbour twice as large; empty if there is none.
    Group linkOf(Tile tile) const;
    /// The neighbours from `least` up that are equal, or a tile and its double.
    int linkCount(Tile least) const;

    /// The two of `tile` that are the fewest steps apart; empty if there are not two.
    Group closestTwins(Tile tile) const;

    /// The empty cells to expect after two more moves, each chosen for that.
    double roomAhead(const Rules& rules) const;
    /// The chance that the new tiles make a board for which `happens`.
    double chanceThat(const Rules& rules, const std::function<bool(const Board&)>& happens) const;

private:
    Board m_board;
    std::array<std::optional<Cell>, Size::maxCells> m_targets;
    std::vector<Merge> m_merges;
};

/// Along rows and columns.
int stepsBetween(Cell one, Cell other);

} // namespace twenty48::coach
