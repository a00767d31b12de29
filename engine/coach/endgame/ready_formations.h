#pragma once

#include "engine/coach/endgame/formation.h"

namespace twenty48::coach {

/// A formation that the trainer offers.
struct ReadyFormation {
    enum class Shape : std::uint8_t { Snake, Block, T, SlidingSnake, SlidingBlock };
    static constexpr std::array allShapes{Shape::Snake, Shape::Block, Shape::T, Shape::SlidingSnake,
                                          Shape::SlidingBlock};

    Shape shape;
    int freeCells;
    Tile goal;

    /// Such as "snake-10-512".
    std::string name() const;
    /// Of its shape, such as "442". Empty unless it has ten free cells.
    std::string_view playersName() const;
    /// The walls double from the goal up, in the bottom left corner.
    Board start() const;
    Formation formation(const Rules& rules = {}) const;
    /// What the goal tile and the walls merge into.
    Tile leadsTo() const { return Tile::fromRank(goal.rank() + Size().cellCount() - freeCells); }

    bool operator==(const ReadyFormation&) const = default;
};

/// Of each shape, the easiest first.
const std::vector<ReadyFormation>& readyFormations();
/// By its own name or by the players', such as "L3-256", in either case.
std::optional<ReadyFormation> readyFormationNamed(std::string_view name);
/// The ready formation whose walls stand as those of `formation` do, in whatever order.
std::optional<ReadyFormation> readyFormationLike(const Formation& formation);

/// The endgame that a player is in, from the board alone. Its walls are the six largest tiles, if they all differ and
/// have a ready shape, and its goal is the smallest of them, from 256 to 1024. More walls would forbid good moves.
std::optional<Formation> endgameOn(const Board& board, const Rules& rules);

} // namespace twenty48::coach
