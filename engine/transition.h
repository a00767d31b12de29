#pragma once

#include "engine/board.h"
#include "engine/direction.h"
#include "engine/score.h"

#include <variant>
#include <vector>

namespace twenty48 {

/// A tile changes cell. Tiles about to merge slide too; a tile that stays has no slide.
struct Slide {
    Cell from;
    Cell to;
    Tile tile;

    bool operator==(const Slide&) const = default;
};

/// The two tiles that ended up in `at` become `tile`.
struct Merge {
    Cell at;
    Tile tile;

    bool operator==(const Merge&) const = default;
};

/// A new tile appears.
struct Spawn {
    Cell at;
    Tile tile;

    bool operator==(const Spawn&) const = default;
};

using Transition = std::variant<Slide, Merge, Spawn>;

/// In an order that can be applied one by one: a merge follows the slides into its cell, and spawns come last.
using Transitions = std::vector<Transition>;

/// One completed move.
struct Step {
    Direction direction = Direction::Left;
    Board before;
    Board after;
    Score gained;
    Transitions transitions;

    bool operator==(const Step&) const = default;
};

} // namespace twenty48
