#pragma once

#include "engine/coach/core/bitboard.h"

#include <optional>

namespace twenty48::coach {

/// Stand-ins for people, whose boards the coach trains on and whose games test the review.
enum class SimplePlayer : std::uint8_t {
    Random,
    FixedOrder, ///< The first legal move of left, down, right, up.
    Corner,     ///< Looks one move ahead to keep large tiles toward the bottom left.
};

inline constexpr std::array allSimplePlayers{SimplePlayer::Random, SimplePlayer::FixedOrder, SimplePlayer::Corner};

/// Nothing if no move is left. `slides` are those of `board`.
std::optional<Direction> simpleMove(SimplePlayer player, Bitboard board, const Slides& slides, Random& random);

} // namespace twenty48::coach
