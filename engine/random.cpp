#include "engine/random.h"

#include <algorithm>
#include <random>

namespace twenty48 {
namespace {

/// Each move has its own stream, so no earlier choice or undo can shift a later draw.
Random streamFor(Seed seed, std::uint64_t moveNumber)
{
    return Random(Seed{Random(Seed{Random(seed).next() ^ moveNumber}).next()});
}

Spawns placeTiles(Board& board, int wanted, int foursPercent, Random random)
{
    Spawns spawns;
    const std::span<Tile> tiles = board.tiles();
    const int empty = board.emptyCount();
    for (int placed = 0; placed < std::min(wanted, empty); ++placed) {
        int toSkip = random.below(empty - placed);
        int index = 0;
        while (!tiles[index].isEmpty() || toSkip-- > 0)
            ++index;
        tiles[index] = random.below(100) < foursPercent ? tileFour : tileTwo;
        spawns.add({board.size().cellAt(index), tiles[index]});
    }
    return spawns;
}

} // namespace

Seed randomSeed()
{
    std::random_device entropy;
    return Seed{std::uint64_t{entropy()} << 32 | entropy()};
}

Seed dailySeed(std::chrono::sys_days day)
{
    return Seed{streamFor(Seed{2048}, static_cast<std::uint64_t>(day.time_since_epoch().count())).next()};
}

Board dealStart(const Rules& rules, Seed seed)
{
    Board board(rules.size);
    placeTiles(board, 2, rules.foursPercent, streamFor(seed, 0));
    return board;
}

Spawns dealSpawns(const Board& slid, const Rules& rules, Seed seed, std::size_t moveNumber)
{
    Board board = slid;
    return placeTiles(board, rules.spawnCount, rules.foursPercent, streamFor(seed, moveNumber));
}

} // namespace twenty48
