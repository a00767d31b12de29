#pragma once

#include "engine/random.h"
#include "engine/rules.h"

#include <chrono>
#include <optional>

namespace twenty48 {

struct Position {
    Board board;
    Score score;

    bool operator==(const Position&) const = default;
};

/// Where a game's start came from. The numbers are stored in players' databases: never reorder them.
enum class Origin : std::uint8_t {
    Dealt,   ///< Two tiles from the seed.
    Typed,   ///< A position that someone set up.
    Branch,  ///< Played on from the middle of another game.
    Foreign, ///< Begun in another program.
};

/// Everything about a game that is fixed before its first move.
struct Setup {
    Rules rules;
    Seed seed{};
    Position start;
    Origin origin = Origin::Dealt;
    /// Set for a daily game.
    std::optional<std::chrono::sys_days> day;
    /// No undo, hint or autoplay.
    bool strict = false;

    static Setup dealt(const Rules& rules, Seed seed);
    static Setup daily(std::chrono::sys_days day, const Rules& rules = {});
    /// The board's size replaces the one in `rules`.
    static Setup typed(const Board& board, Rules rules, Seed seed);

    bool allowsHelp() const { return !strict && !rules.timeLimit; }

    bool operator==(const Setup&) const = default;
};

} // namespace twenty48
