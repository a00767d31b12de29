#pragma once

#include "engine/coach/endgame/endgame.h"

#include <string>
#include <string_view>

namespace twenty48::coach {

/// An endgame whose table ships, with fixed walls in the places of a `Block` at the top left.
struct ShippedEndgame {
    /// Its free cells and its goal.
    std::string_view name;
    Endgame endgame;
    Pruning pruning;
    /// Of its packed table.
    std::size_t bytes;
    /// The name of the endgame that follows, if the goal never merges but becomes a wall. A win is worth its chance.
    std::string_view sequel = {};

    std::string fileName() const { return std::string(name) + ".table"; }

    /// `board` with its walls made alike, if it is in this endgame as it stands: not turned or mirrored.
    std::optional<Bitboard> viewOf(Bitboard board) const;
};

inline constexpr std::size_t shippedEndgameCount = 8;

/// Four or five walls leave the block's next cell to fill. Six leave a tile to build beside that one. The last two are
/// for 3x4, with one row of three walls. Where two cover a board, the first looks further ahead.
const std::array<ShippedEndgame, shippedEndgameCount>& shippedEndgames();

} // namespace twenty48::coach
