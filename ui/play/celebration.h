#pragma once

#include "engine/tile.h"

namespace twenty48::ui {

/// A moment in play that deserves a flourish.
struct Celebration {
    enum class Kind : std::uint8_t { NewBest, FirstTile, Win };

    Kind kind = Kind::NewBest;
    /// Empty for a new best.
    Tile tile = {};

    bool operator==(const Celebration&) const = default;
};

} // namespace twenty48::ui
