#pragma once

#include "engine/game.h"

#include <chrono>
#include <cstddef>
#include <optional>
#include <set>

namespace twenty48 {

/// A game with what is kept beside it, in a file or in the history.
struct Record {
    Game game;
    std::optional<std::chrono::sys_seconds> startedAt = {};
    /// Move counts that the player marked.
    std::set<std::size_t> bookmarks = {};
};

} // namespace twenty48
