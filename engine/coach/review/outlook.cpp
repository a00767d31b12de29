#include "engine/coach/review/outlook.h"

#include "engine/coach/evaluation/outlook_evaluator.h"
#include "engine/move.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// How promising a board is, 0 to 1, for the player who is about to move.
using Outlook = std::function<double(const Board& board)>;

/// Further points, as a share that passes one half when about 20 moves are left. Every board that follows an exact
/// one is exact too, so these are always points.
Outlook exactOutlook(const Coach& coach, const Rules& rules, Tile top, const std::stop_token& stop)
{
    const double pointsPerMove = rules.scoring == Scoring::Flat ? 5 : 2.2 * std::max(top.rank() - 1, 1);
    return [&coach, &rules, &stop, pointsPerMove](const Board& board) {
        const double points = std::ranges::max(coach.advise(board, rules, Level::Fast, stop).values).value_or(0);
        return points / (points + 20 * pointsPerMove);
    };
}

Outlook estimatedOutlook(const Coach& coach, const Rules& rules)
{
    const Evaluator evaluate = outlookEvaluator(outlookNetworkFor(coach, rules), rules);
    return [evaluate](const Board& board) { return bestSlideValue(board, evaluate); };
}

Board withSpawns(Board board, const Spawns& spawns)
{
    for (int index = 0; index < spawns.count(); ++index)
        board[spawns[index].at] = spawns[index].tile;
    return board;
}

} // namespace

Fortune fortuneOf(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn, const Advice& advice,
                  const std::stop_token& stop)
{
    const Outlook outlookAt =
        advice.exact ? exactOutlook(coach, rules, before.topTile(), stop) : estimatedOutlook(coach, rules);
    const auto meanAfter = [&](Direction move) {
        constexpr int sampledCells = 10;
        double mean = 0;
        for (const Outcome& outcome : outcomesOf(slide(before, move).board, rules, sampledCells))
            mean += outcome.chance * outlookAt(outcome.board);
        return mean;
    };
    const double expected = meanAfter(turn.direction);
    const double outlook = advice.move == turn.direction ? expected : std::max(expected, meanAfter(*advice.move));
    const double came = outlookAt(withSpawns(slide(before, turn.direction).board, turn.spawns));
    return {static_cast<float>(std::min(outlook, 1.0)), static_cast<float>(came - expected)};
}

} // namespace twenty48::coach
