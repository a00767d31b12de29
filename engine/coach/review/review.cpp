#include "engine/coach/review.h"

#include "engine/coach/support/parallel_for.h"
#include "engine/coach/table_grader.h"
#include "engine/game.h"

#include <algorithm>

namespace twenty48::coach {

std::string_view nameOf(Grade grade)
{
    constexpr std::array<std::string_view, 6> names{"best", "good", "inaccuracy", "mistake", "blunder", "forced"};
    return names[static_cast<std::size_t>(grade)];
}

std::vector<Verdict> review(const Coach& coach, const Rules& rules, const Board& start, std::span<const Turn> turns,
                            const ReviewProgress& progress, const std::stop_token& stop)
{
    const unsigned threads = coreCount();
    const std::size_t batchSize = std::size_t{64} * threads;
    std::vector<Verdict> verdicts;
    verdicts.reserve(turns.size());
    Position position{start, {}};
    std::vector<Board> boards;
    TableGrader tables(coach, rules);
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
        for (std::size_t index = 0; index < batch.size() && !stop.stop_requested(); ++index)
            verdicts[first + index] = tables.regraded(verdicts[first + index], boards[index], stop);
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
