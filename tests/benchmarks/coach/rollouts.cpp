#include "tests/benchmarks/coach/rollouts.h"

#include "engine/move.h"
#include "engine/random.h"

namespace twenty48::coach::bench {

Rollouts::Result Rollouts::after(const Board& before, Direction move, Seed seed) const
{
    const Rules rules = Rules::classic(before.size());
    Random random(seed);
    Result result;
    for (std::size_t rollout = 0; rollout < count; ++rollout) {
        const Seed tiles{random.next()};
        Board board = before;
        std::optional<Direction> next = move;
        for (std::size_t step = 1; next && step <= horizon; ++step) {
            board = slide(board, *next).board;
            const Spawn spawn = dealSpawns(board, rules, tiles, step)[0];
            board[spawn.at] = spawn.tile;
            next = policy(board);
            result.movesLasted += next ? 1 : 0;
        }
        result.survival += next ? 1 : 0;
    }
    return {result.movesLasted / static_cast<double>(count), result.survival / static_cast<double>(count)};
}

} // namespace twenty48::coach::bench
