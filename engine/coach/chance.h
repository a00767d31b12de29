#pragma once

#include "engine/coach/coach.h"
#include "engine/game.h"

namespace twenty48::coach {

/// Before each move that was played, the chance that a player of this game's level builds a tile larger than any on
/// the board. The level is judged from the choices made all through the game, not from how far it went.
std::vector<float> chancesOf(const Coach& coach, const Game& game, const std::stop_token& stop = {});

/// What the chance of the next tile is judged from: five measures of the board, six of how the player chooses, two of
/// the rules, and a constant. Each is about -1 to 1.
using ChanceMeasures = std::array<float, 14>;

/// Calls `use` with the measures before each move, in order, until a stop.
void forEachMeasures(const Coach& coach, const Game& game, const std::function<void(const ChanceMeasures&)>& use,
                     const std::stop_token& stop = {});

/// A network with one hidden layer, beside a straight line.
struct ChanceModel {
    static constexpr std::size_t hiddenCount = 12;
    using Hidden = std::array<float, hiddenCount>;

    ChanceMeasures direct;
    std::array<ChanceMeasures, hiddenCount> toHidden;
    Hidden fromHidden;

    Hidden hiddenOf(const ChanceMeasures& measures) const;
    float chanceOf(const ChanceMeasures& measures, const Hidden& hidden) const;
};

} // namespace twenty48::coach
