#include "engine/coach/endgame/endgame_solver.h"

#include "engine/coach/endgame/board_map.h"
#include "engine/coach/support/parallel_for.h"

#include <algorithm>
#include <ranges>

namespace twenty48::coach {
namespace {

/// A new tile adds 2 or 4 to the sum and a slide adds nothing, so a layer depends only on the next two. That allows:
///  1. Forward, list each layer's afterstates from the two layers before it.
///  2. Backward, give each afterstate the mean over new tiles of its best successor's chance.
/// Only the layers in use are hash tables; the rest wait as sorted keys, in a quarter of the memory.
class LayeredSolver {
public:
    LayeredSolver(const EndgameJob& job, const SolveProgress& progress, const std::stop_token& stop)
        : m_job(job), m_endgame(job.endgame), m_progress(progress), m_stop(stop), m_table{job.endgame}
    {
    }

    std::optional<EndgameTable> run()
    {
        listForward();
        solveBackward();
        return m_stop.stop_requested() ? std::nullopt : std::optional(std::move(m_table));
    }

private:
    using Keys = std::vector<std::uint64_t>;

    struct Listed {
        Bitboard board;
    };
    struct Solved {
        Bitboard board;
        float chance;
    };

    /// Parents whose successors are prefetched together, so that their cache misses overlap.
    static constexpr std::size_t batchSize = 16;
    static constexpr std::size_t mostSuccessors = batchSize * 16 * 4;

    /// The afterstates of one batch of parents, under one kind of new tile.
    struct Successors {
        /// Four for each empty cell of each parent that is not won. A move that is not allowed has the empty board.
        std::array<Bitboard, mostSuccessors> boards;
        std::size_t count = 0;
        /// Where each parent's boards end.
        std::array<std::size_t, batchSize> ends;
    };

    template <class Entry>
    void expand(std::span<const std::uint64_t> parents, Tile tile, const BoardMap<Entry>& map, Successors& out) const
    {
        out.count = 0;
        for (std::size_t index = 0; index < parents.size(); ++index) {
            const Bitboard parent = m_endgame.boardOf(parents[index]);
            for (std::uint64_t rest = m_endgame.isWon(parent) ? 0 : m_endgame.empties(parent); rest != 0;
                 rest &= rest - 1) {
                const Bitboard board{parent.bits | lowestBit(rest) * tile.rank()};
                for (const Bitboard afterstate : m_endgame.slides(board).boards) {
                    const Bitboard kept = m_endgame.allows(board, afterstate) ? afterstate : Bitboard();
                    map.prefetchFor(kept);
                    out.boards[out.count++] = kept;
                }
            }
            out.ends[index] = out.count;
        }
    }

    /// Calls `work(first, keys)` for each batch in this worker's share of `keys`.
    template <class Work>
    void forEachBatch(std::span<const std::uint64_t> keys, std::size_t worker, const Work& work) const
    {
        const std::size_t end = keys.size() * (worker + 1) / m_job.threads;
        runOn(fastestCodePath(), [&] {
            for (std::size_t first = keys.size() * worker / m_job.threads; first < end && !m_stop.stop_requested();
                 first += batchSize)
                work(first, keys.subspan(first, std::min(batchSize, end - first)));
        });
    }

    /// One worker's share of a layer, sorted.
    Keys listShare(std::size_t worker, const Keys& twoBelow, const Keys& fourBelow) const
    {
        BoardMap<Listed> found(twoBelow.size() * 3 / 2 / m_job.threads);
        Successors successors;
        for (const Tile tile : {tileTwo, tileFour}) {
            forEachBatch(tile == tileTwo ? twoBelow : fourBelow, worker, [&](std::size_t, auto parents) {
                expand(parents, tile, found, successors);
                const auto first = successors.boards.begin();
                std::for_each(first, std::remove(first, first + successors.count, Bitboard()),
                              [&](Bitboard afterstate) { found[afterstate]; });
            });
        }
        Keys keys;
        keys.reserve(found.size());
        found.forEach([&](Listed entry) {
            if (!m_job.pruning || m_job.pruning->keeps(m_endgame, entry.board))
                keys.push_back(m_endgame.keyOf(entry.board));
        });
        std::ranges::sort(keys);
        return keys;
    }

    void listForward()
    {
        std::map<int, Keys> starts;
        for (const Bitboard start : m_job.starts)
            starts[m_endgame.sumOf(start)].push_back(m_endgame.keyOf(start));
        Keys twoBelow;
        Keys fourBelow;
        for (int sum = 0; !starts.empty() || !twoBelow.empty() || !fourBelow.empty(); sum += 2) {
            std::vector<Keys> shares(m_job.threads);
            if (!twoBelow.empty() || !fourBelow.empty()) {
                parallelFor(shares.size(), m_job.threads,
                            [&](std::size_t worker) { shares[worker] = listShare(worker, twoBelow, fourBelow); });
            }
            Keys keys = std::move(starts[sum]);
            starts.erase(sum);
            std::ranges::sort(keys);
            for (const Keys& share : shares) {
                const auto joint = keys.insert(keys.end(), share.begin(), share.end());
                std::ranges::inplace_merge(keys, joint);
            }
            keys.erase(std::ranges::unique(keys).begin(), keys.end());
            if (!keys.empty())
                m_table.layers[sum].keys = SortedKeys(keys);
            fourBelow = std::exchange(twoBelow, std::move(keys));
            report(0.5 * std::min(sum / (1.25 * static_cast<double>(m_endgame.goal.value())), 1.0));
        }
    }

    /// Adds to `chances` what one kind of new tile contributes. `next` is the layer that it leads to.
    void addChances(std::span<const std::uint64_t> parents, Tile tile, const BoardMap<Solved>& next,
                    Successors& successors, std::span<float> chances) const
    {
        expand(parents, tile, next, successors);
        std::size_t at = 0;
        for (std::size_t index = 0; index < parents.size(); ++index) {
            const std::size_t emptyCells = (successors.ends[index] - at) / 4;
            float total = 0;
            for (; at < successors.ends[index]; at += 4) {
                float best = 0;
                for (const Bitboard afterstate : std::span(successors.boards).subspan(at, 4)) {
                    if (afterstate != Bitboard())
                        best = std::max(best, next.find(afterstate).chance);
                }
                total += best;
            }
            chances[index] +=
                m_endgame.chanceOf(tile) * total / static_cast<float>(std::max<std::size_t>(emptyCells, 1));
        }
    }

    void solveBackward()
    {
        if (m_table.layers.empty())
            return;
        const auto boardCount = static_cast<double>(m_table.boardCount());
        double done = 0;
        BoardMap<Solved> twoAbove;
        BoardMap<Solved> fourAbove;
        for (int sum = m_table.layers.rbegin()->first; sum >= m_table.layers.begin()->first; sum -= 2) {
            if (m_stop.stop_requested())
                return;
            EndgameTable::Layer& layer = m_table.layers[sum];
            const Keys keys = layer.keys.all();
            layer.chances.resize(keys.size());
            parallelFor(m_job.threads, m_job.threads, [&](std::size_t worker) {
                Successors successors;
                forEachBatch(keys, worker, [&](std::size_t first, auto parents) {
                    addChances(parents, tileTwo, twoAbove, successors, std::span(layer.chances).subspan(first));
                    addChances(parents, tileFour, fourAbove, successors, std::span(layer.chances).subspan(first));
                });
            });
            fourAbove = std::move(twoAbove);
            twoAbove = finishLayer(keys, layer.chances);
            done += static_cast<double>(keys.size());
            report(0.5 + 0.5 * done / boardCount);
        }
    }

    /// Values the won afterstates, and hashes them all for the layers below.
    BoardMap<Solved> finishLayer(const Keys& keys, std::span<float> chances) const
    {
        BoardMap<Solved> map(keys.size());
        for (std::size_t index = 0; index < keys.size(); ++index) {
            map.prefetchFor(m_endgame.boardOf(keys[std::min(index + batchSize, keys.size() - 1)]));
            const Bitboard afterstate = m_endgame.boardOf(keys[index]);
            if (m_endgame.isWon(afterstate))
                chances[index] = m_job.winValue ? m_job.winValue(afterstate) : 1;
            map[afterstate].chance = chances[index];
        }
        return map;
    }

    void report(double done) const
    {
        if (m_progress)
            m_progress(done);
    }

    const EndgameJob& m_job;
    const Endgame& m_endgame;
    const SolveProgress& m_progress;
    const std::stop_token& m_stop;
    EndgameTable m_table;
};

} // namespace

std::optional<EndgameTable> solveEndgame(const EndgameJob& job, const SolveProgress& progress,
                                         const std::stop_token& stop)
{
    return LayeredSolver(job, progress, stop).run();
}

} // namespace twenty48::coach
