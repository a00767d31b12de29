#pragma once

#include "engine/board.h"
#include "engine/score.h"

#include <chrono>
#include <cstdint>
#include <optional>

namespace twenty48 {

enum class Scoring : std::uint8_t {
    Sum,  ///< A merge scores the new tile's value.
    Flat, ///< A merge scores 5.
};

/// One variant of the game. The defaults are the classic rules.
struct Rules {
    static constexpr int maxSpawnCount = 4;
    static constexpr std::chrono::seconds maxTimeLimit = std::chrono::hours(24);

    Size size;
    int foursPercent = 10;
    /// New tiles after each move, or as many as fit.
    int spawnCount = 1;
    Scoring scoring = Scoring::Sum;
    Tile goal = Tile::fromRank(11);
    /// The game ends after this much play, counted from its first move.
    std::optional<std::chrono::seconds> timeLimit = {};

    /// The classic rules on another board, with `defaultGoal`.
    static Rules classic(Size boardSize = {});
    /// The classic rules, for three minutes.
    static Rules sprint();

    /// For a board that is taken out of its game, to study or to practise.
    Rules untimed() const;

    /// Throws `InputError` naming the first field that is out of range.
    void validate() const;

    auto operator<=>(const Rules&) const = default;
};

/// 2048, or on a board of fewer than 11 cells the largest tile that twos alone can build.
Tile defaultGoal(Size size);

constexpr Score pointsFor(Tile merged, Scoring scoring)
{
    return Score(scoring == Scoring::Sum ? merged.value() : 5);
}

} // namespace twenty48
