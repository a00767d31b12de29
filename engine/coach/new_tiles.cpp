#include "engine/coach/new_tiles.h"

#include <algorithm>
#include <map>

namespace twenty48::coach {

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

} // namespace twenty48::coach
