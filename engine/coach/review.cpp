#include "engine/coach/review.h"

#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/hint.h"
#include "engine/coach/search/board_search.h"
#include "engine/coach/support/machine.h"
#include "engine/game.h"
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

Outlook estimatedOutlook(const Coach& coach, const Rules& rules, const Board& before)
{
    const Evaluator evaluate = outlookEvaluator(coach.outlookNetwork(rules), rules, before);
    return [evaluate](const Board& board) { return bestSlideValue(board, evaluate); };
}

/// Neither enters a grade.
void addOutlookAndLuck(GradedMove& verdict, const Coach& coach, const Rules& rules, const Board& before,
                       const Turn& turn, bool isExact, const std::stop_token& stop)
{
    const Outlook outlookAt =
        isExact ? exactOutlook(coach, rules, before.topTile(), stop) : estimatedOutlook(coach, rules, before);
    const auto meanAfter = [&](Direction move) {
        return meanOverNewTiles(slide(before, move).board, rules, outlookAt);
    };
    const double expected = meanAfter(turn.direction);
    const double outlook = verdict.best == turn.direction ? expected : std::max(expected, meanAfter(verdict.best));
    Position after{before, {}};
    applyTurn(after, turn, rules.scoring);
    verdict.outlook = static_cast<float>(std::min(outlook, 1.0));
    verdict.luck = static_cast<float>(outlookAt(after.board) - expected);
}

} // namespace

GradedMove judge(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
                 const std::stop_token& stop)
{
    const Hint hint = hintOn(coach, before, rules, stop);
    GradedMove verdict = gradedBy(hint, turn.direction);
    if (hint.move)
        addOutlookAndLuck(verdict, coach, rules, before, turn, hint.strongest.exact, stop);
    return verdict;
}

std::vector<GradedMove> review(const Coach& coach, const Rules& rules, const Board& start, std::span<const Turn> turns,
                               const ReviewProgress& progress, const std::stop_token& stop)
{
    const unsigned threads = coreCount();
    const std::size_t batchSize = std::size_t{64} * threads;
    std::vector<GradedMove> verdicts;
    verdicts.reserve(turns.size());
    Position position{start, {}};
    std::vector<Board> boards;
    while (verdicts.size() < turns.size()) {
        const std::size_t first = verdicts.size();
        // The first move goes alone: on a small board, solving it solves all the others.
        const std::span<const Turn> batch =
            turns.subspan(first, first == 0 ? 1 : std::min(batchSize, turns.size() - first));
        boards.clear();
        for (const Turn& turn : batch) {
            boards.push_back(position.board);
            applyTurn(position, turn, rules.scoring);
        }
        verdicts.resize(first + batch.size());
        parallelFor(batch.size(), threads, [&](std::size_t index) {
            if (!stop.stop_requested())
                verdicts[first + index] = judge(coach, rules, boards[index], batch[index], stop);
        });
        if (stop.stop_requested()) {
            verdicts.resize(first);
            break;
        }
        if (progress)
            progress(std::span(verdicts).subspan(first));
    }
    return verdicts;
}

} // namespace twenty48::coach
