#include "engine/rules.h"

#include "engine/input_error.h"

#include <algorithm>

namespace twenty48 {

Rules Rules::classic(Size boardSize)
{
    return {.size = boardSize, .goal = defaultGoal(boardSize)};
}

Rules Rules::sprint()
{
    return {.size = {}, .timeLimit = std::chrono::minutes(3)};
}

Rules Rules::untimed() const
{
    Rules rules = *this;
    rules.timeLimit.reset();
    return rules;
}

void Rules::validate() const
{
    [[maybe_unused]] const Board checksTheSize(size);
    if (foursPercent < 0 || foursPercent > 100)
        throw InputError(Phrase("Input", "the share of fours is %1, but must be 0 to 100"),
                         {std::to_string(foursPercent)});
    if (spawnCount < 1 || spawnCount > maxSpawnCount)
        throw InputError(Phrase("Input", "new tiles a move is %1, but must be 1 to 4"), {std::to_string(spawnCount)});
    if (goal < tileFour || goal.rank() > Tile::maxRank)
        throw InputError(Phrase("Input", "the goal must be a power of two from 4 to 2^62"));
    if (timeLimit && (timeLimit->count() < 1 || *timeLimit > maxTimeLimit))
        throw InputError(Phrase("Input", "the time limit must be 1 to 86400 seconds"));
}

Tile defaultGoal(Size size)
{
    return std::min(Rules().goal, Tile::fromRank(size.cellCount()));
}

} // namespace twenty48
