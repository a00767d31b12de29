#include "engine/coach/search/survival.h"

#include "engine/coach/search/board_search.h"
#include "engine/move.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

double survivalFor(int moves, const Board& afterstate, const Rules& rules)
{
    constexpr int samples = 24;
    // Only a full board can be stuck.
    if (afterstate.emptyCount() > moves * rules.spawnCount || moves == 0)
        return 1;
    double death = 0;
    for (const Outcome& outcome : outcomesOf(afterstate, rules, samples)) {
        double best = 0;
        for (std::size_t move = 0; move < allDirections.size() && best < 1; ++move) {
            if (const Slid next = slide(outcome.board, allDirections[move]); next.moved)
                best = std::max(best, survivalFor(moves - 1, next.board, rules));
        }
        death += outcome.chance * (1 - best);
    }
    return std::max(1 - death, 0.0);
}

} // namespace

double survivalChance(const Board& afterstate, const Rules& rules)
{
    return survivalFor(rules.spawnCount == 1 ? 5 : 2, afterstate, rules);
}

} // namespace twenty48::coach
