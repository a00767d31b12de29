#include "engine/coach/core/advice.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace twenty48::coach {

std::string_view nameOf(Level level)
{
    constexpr std::array<std::string_view, 3> names{"fast", "normal", "deep"};
    return names[static_cast<std::size_t>(level)];
}

std::optional<Level> levelNamed(std::string_view name)
{
    return findNamed(allLevels, name);
}

std::optional<Direction> bestOf(const MoveValues& values)
{
    const auto best = std::ranges::max_element(values);
    return best->has_value() ? std::optional(allDirections[best - values.begin()]) : std::nullopt;
}

Level hintLevel(const Rules& rules)
{
    // Games on larger boards run to so many moves that a deep review would take hours.
    return rules.size.cellCount() <= 16 ? Level::Deep : Level::Normal;
}

MoveValues Advice::knownValues() const
{
    MoveValues known;
    std::ranges::transform(values, bases, known.begin(), [](std::optional<double> value, Basis basis) {
        return basis == Basis::Nothing ? std::nullopt : value;
    });
    return known;
}

MoveLosses lossesOf(const Advice& advice)
{
    MoveLosses losses;
    const double best = std::ranges::max(advice.values).value_or(0);
    for (std::size_t move = 0; move < losses.size(); ++move) {
        if (advice.values[move])
            losses[move] = best > 0 && advice.bases[move] != Basis::Nothing
                               ? static_cast<float>(1 - *advice.values[move] / best)
                               : 0;
    }
    return losses;
}

bool canBeDealt(Tile tile, const Rules& rules)
{
    return (tile == tileTwo && rules.foursPercent < 100) || (tile == tileFour && rules.foursPercent > 0);
}

Spawns chooseNewTiles(Board slid, const Rules& rules, Extreme extreme,
                      const std::function<MoveValues(const Board&)>& valuesOf)
{
    Spawns spawns;
    while (spawns.count() < rules.spawnCount && slid.emptyCount() > 0) {
        // Of equal tiles it keeps the first, so a 2 rather than a 4.
        std::map<std::optional<double>, Spawn> byWorth;
        for (const Tile tile : {tileTwo, tileFour}) {
            for (int index = 0; canBeDealt(tile, rules) && index < slid.size().cellCount(); ++index) {
                const Cell cell = slid.size().cellAt(index);
                if (!slid[cell].isEmpty())
                    continue;
                Board board = slid;
                board[cell] = tile;
                byWorth.try_emplace(std::ranges::max(valuesOf(board)), Spawn{cell, tile});
            }
        }
        const Spawn chosen = extreme == Extreme::Best ? byWorth.rbegin()->second : byWorth.begin()->second;
        slid[chosen.at] = chosen.tile;
        spawns.add(chosen);
    }
    return spawns;
}

Advice withSecondOpinion(Advice advice, const MoveValues& second)
{
    const double best = std::ranges::max(advice.values).value_or(0);
    const MoveLosses secondLosses = lossesOf({bestOf(second), second});
    if (best <= 0 || !bestOf(second))
        return advice;
    advice.move = bestOf(second);
    for (const Direction direction : allDirections) {
        std::optional<double>& value = advice.values[indexOf(direction)];
        if (!value)
            continue;
        value = std::max(advice.rough ? 0 : *value, best * (1 - secondLosses[indexOf(direction)].value_or(1)));
        // The advised move must stay the one of the highest value.
        if (direction != advice.move)
            value = std::min(*value, std::nextafter(best, 0.0));
    }
    return advice;
}

} // namespace twenty48::coach
