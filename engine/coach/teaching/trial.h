#pragma once

#include "engine/direction.h"
#include "engine/rules.h"

#include <optional>
#include <stop_token>

namespace twenty48::coach {

/// How a player who follows the lessons fares after each of two moves from one board.
struct Trial {
    /// Twice the top tile.
    Tile goal;
    /// Played after each move.
    int games = 0;
    /// The shares of them that built `goal`, 0 to 1.
    double afterPlayed = 0;
    double afterBetter = 0;

    /// Equal moves would give the better one such a lead less than once in a hundred trials.
    bool isClear() const;

    bool operator==(const Trial&) const = default;
};

/// Lets the pupil play on, in the corner that the board already uses. The games are seeded, so the answer repeats, and
/// they take up to a fifth of a second. Nothing if the pupil cannot play this game, a move is blocked, or after a stop.
std::optional<Trial> tryBoth(const Rules& rules, const Board& before, Direction played, Direction better,
                             const std::stop_token& stop = {});

} // namespace twenty48::coach
