#include "engine/coach/endgame/endgame_solver.h"

#include "engine/coach/support/machine.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace twenty48::coach {
namespace {

/// Every way to fill some cells with tiles up to a total: one half of a key.
struct KeyHalves {
    struct Half {
        std::uint32_t key;
        int sum;
    };

    KeyHalves(const Endgame& endgame, int largestSum);

    /// Of the low half.
    int lowBits;
    /// In rising order, with the layout.
    std::vector<Half> highs;
    /// By half their sum, each list in rising order.
    std::vector<std::vector<std::uint32_t>> lows;
    /// Where each low half stands in its list.
    LargeArray<std::uint32_t> placeOfLow;
};

/// Appends, in rising order, each way to fill the lowest `cells` cells of `half`.
void listHalves(KeyHalves::Half half, int cells, int largestSum, std::vector<KeyHalves::Half>& halves)
{
    if (cells == 0) {
        halves.push_back(half);
        return;
    }
    for (std::uint32_t rank = 0; rank <= Bitboard::maxRank; ++rank) {
        if (const int sum = half.sum + (1 << rank & ~1); sum <= largestSum)
            listHalves({half.key | rank << 4 * (cells - 1), sum}, cells - 1, largestSum, halves);
    }
}

KeyHalves::KeyHalves(const Endgame& endgame, int largestSum)
    : lowBits(4 * ((endgame.freeCells() + 1) / 2)), lows(largestSum / 2 + 1), placeOfLow(std::size_t{1} << lowBits)
{
    const int highCells = endgame.freeCells() / 2;
    for (std::uint32_t layout = 0; layout < endgame.layouts.size(); ++layout)
        listHalves({layout << 4 * highCells, 0}, highCells, largestSum, highs);
    std::vector<Half> all;
    listHalves({0, 0}, lowBits / 4, largestSum, all);
    for (const Half low : all) {
        placeOfLow[low.key] = static_cast<std::uint32_t>(lows[low.sum / 2].size());
        lows[low.sum / 2].push_back(low.key);
    }
}

/// A set of the keys of one layer, as a bit for each key with that sum. Two small tables give a key's bit, so nothing
/// is hashed, the members come out sorted, and boards that are alike stay close in memory.
class LayerSet {
public:
    explicit LayerSet(const KeyHalves& halves) : m_halves(&halves), m_firstBitOfHigh(halves.highs.back().key + 1) {}

    /// Empties it, for the keys of that sum.
    void reset(int sum)
    {
        m_sum = sum;
        std::uint64_t bits = 0;
        for (const KeyHalves::Half high : m_halves->highs) {
            m_firstBitOfHigh[high.key] = static_cast<std::uint32_t>(bits);
            bits += lowsWith(high).size();
        }
        if (bits > mostBoardsOfOneSum)
            throw std::bad_alloc();
        m_words.assign(bits / wordBits + 1, {});
    }

    std::uint32_t bitOf(std::uint64_t key) const
    {
        return m_firstBitOfHigh[key >> m_halves->lowBits] +
               m_halves->placeOfLow[key & ((std::uint64_t{1} << m_halves->lowBits) - 1)];
    }

    /// Safe on several threads at once.
    void add(std::uint32_t bit)
    {
        const std::atomic_ref bits(m_words[bit / wordBits].bits);
        if (const std::uint32_t mask = 1U << bit % wordBits; (bits.load(std::memory_order_relaxed) & mask) == 0)
            bits.fetch_or(mask, std::memory_order_relaxed);
    }

    /// Makes it hold `keys`, which rise, and lets `placeOf` find them.
    void assign(int sum, std::span<const std::uint64_t> keys)
    {
        reset(sum);
        // From the top down, so that each word is left with the place of its lowest member.
        for (std::size_t place = keys.size(); place-- > 0;) {
            const std::uint32_t bit = bitOf(keys[place]);
            m_words[bit / wordBits].bits |= 1U << bit % wordBits;
            m_words[bit / wordBits].membersBefore = static_cast<std::uint32_t>(place);
        }
    }

    /// In the keys that were assigned, counted from 1. 0 if it is not among them.
    std::uint32_t placeOf(std::uint32_t bit) const
    {
        const Word word = m_words[bit / wordBits];
        const std::uint32_t upToIt = word.bits << (wordBits - 1 - bit % wordBits);
        return (word.membersBefore + std::popcount(upToIt)) * (upToIt >> (wordBits - 1));
    }

    /// Calls `visit(key)`, in rising order, for the members in one of `parts` parts.
    template <class Visit>
    void forEachIn(std::size_t part, std::size_t parts, const Visit& visit) const
    {
        const std::vector<KeyHalves::Half>& highs = m_halves->highs;
        for (std::size_t index = highs.size() * part / parts; index < highs.size() * (part + 1) / parts; ++index) {
            const std::span<const std::uint32_t> lows = lowsWith(highs[index]);
            const std::uint32_t first = m_firstBitOfHigh[highs[index].key];
            for (std::uint32_t place = 0; place < lows.size();) {
                const std::uint32_t bit = first + place;
                const std::uint32_t rest = m_words[bit / wordBits].bits >> bit % wordBits;
                place += rest == 0 ? wordBits - bit % wordBits : std::countr_zero(rest);
                if (rest != 0 && place < lows.size())
                    visit(std::uint64_t{highs[index].key} << m_halves->lowBits | lows[place++]);
            }
        }
    }

private:
    static constexpr std::uint32_t wordBits = 32;

    struct Word {
        std::uint32_t bits = 0;
        std::uint32_t membersBefore = 0;
    };

    std::span<const std::uint32_t> lowsWith(KeyHalves::Half high) const
    {
        const auto list = static_cast<std::size_t>((m_sum - high.sum) / 2);
        return list < m_halves->lows.size() ? m_halves->lows[list] : std::span<const std::uint32_t>();
    }

    const KeyHalves* m_halves;
    int m_sum = 0;
    LargeArray<std::uint32_t> m_firstBitOfHigh;
    std::vector<Word> m_words;
};

/// Parents that are expanded together. Each step is then a short loop with next to no branches to guess.
constexpr std::size_t parentsInBatch = 64;

/// What can follow a batch of afterstates under one kind of new tile.
struct Successors {
    static constexpr std::size_t mostChildren = parentsInBatch * mostFreeCells;

    /// A board for each empty cell of each parent that is not won, and where each parent's boards end.
    std::array<Bitboard, mostChildren> children;
    std::array<std::size_t, parentsInBatch> ends;
    std::size_t childCount = 0;

    /// For each allowed move: its afterstate, as a board and then as a bit of its layer, and the child that makes it.
    std::array<std::uint64_t, 4 * mostChildren> afterstates;
    std::array<std::uint32_t, 4 * mostChildren> makers;
    std::size_t count = 0;

    /// With no new tile yet.
    void takeParents(const Endgame& endgame, std::span<const std::uint64_t> parents)
    {
        std::size_t made = 0;
        for (std::size_t index = 0; index < parents.size(); ++index) {
            const Bitboard parent = endgame.boardOf(parents[index]);
            for (std::uint64_t rest = endgame.isWon(parent) ? 0 : endgame.empties(parent); rest != 0;
                 rest &= rest - 1) {
                m_newCells[made] = lowestBit(rest);
                children[made++] = parent;
            }
            ends[index] = made;
        }
        childCount = made;
    }

    void expand(const Endgame& endgame, Tile tile, const LayerSet& next)
    {
        std::size_t made = 0;
        for (std::uint32_t child = 0, end = static_cast<std::uint32_t>(childCount); child < end; ++child) {
            const Bitboard board{children[child].bits | m_newCells[child] * tile.rank()};
            const Slides slides = endgame.slides(board);
#pragma GCC unroll 4
            for (const Bitboard afterstate : slides.boards) {
                afterstates[made] = afterstate.bits;
                makers[made] = child;
                const std::size_t layoutNumber = endgame.layoutNumberOf(afterstate);
                m_layouts[made] = static_cast<std::uint32_t>(layoutNumber - 1);
                // Both sides are worked out, to leave no branch.
                made += static_cast<std::size_t>(afterstate != board) & static_cast<std::size_t>(layoutNumber != 0);
            }
        }
        count = made;
        const int layoutShift = 4 * endgame.freeCells();
        for (std::size_t move = 0; move < made; ++move) {
            const std::uint64_t layout = m_layouts[move];
            afterstates[move] = next.bitOf(layout << layoutShift | endgame.layouts[layout].keyOf({afterstates[move]}));
        }
    }

private:
    std::array<std::uint64_t, mostChildren> m_newCells;
    std::array<std::uint32_t, 4 * mostChildren> m_layouts;
};

int largestSumOf(const EndgameJob& job)
{
    int largest = 0;
    for (const Bitboard start : job.starts)
        largest = std::max(largest, Endgame::sumOf(start));
    return largestSumAfter(job.endgame, job.pruning, largest);
}

/// A new tile adds 2 or 4 to the sum and a slide adds nothing, so a layer depends only on the next two. That allows:
///  1. Forward, list each layer's afterstates from the two layers before it.
///  2. Backward, give each afterstate the mean over new tiles of its best successor's chance.
/// Only the layers in use are bit sets; the rest wait as sorted keys.
class LayeredSolver {
public:
    LayeredSolver(const EndgameJob& job, const SolveProgress& progress, const std::stop_token& stop)
        : m_job(job),
          m_endgame(job.endgame),
          m_progress(progress),
          m_stop(stop),
          m_largestSum(largestSumOf(job)),
          m_halves(job.endgame, m_largestSum + 4),
          m_table{job.endgame}
    {
    }

    std::optional<EndgameTable> run()
    {
        if (!m_job.starts.empty()) {
            listForward();
            solveBackward();
        }
        return m_stop.stop_requested() ? std::nullopt : std::optional(std::move(m_table));
    }

private:
    using Keys = std::vector<std::uint64_t>;

    struct Solved {
        LayerSet boards;
        /// A zero for the boards that are absent, and then the layer's chances.
        std::vector<float> chances = {0};
    };

    /// Calls `work` with each number below `parts`, on all threads unless the layer is too small to repay them.
    template <class Work>
    void share(std::size_t boards, std::size_t parts, const Work& work) const
    {
        constexpr std::size_t boardsForThread = 2048;
        const auto threads = static_cast<unsigned>(std::min<std::size_t>(m_job.threads, boards / boardsForThread));
        parallelFor(parts, threads > 1 ? threads : 0, [&](std::size_t part) {
            if (!m_stop.stop_requested())
                runOn(fastestCodePath(), [&] { work(part); });
        });
    }

    /// Calls `work(first, successors)` for each batch of `keys`.
    template <class Work>
    void forEachBatch(std::span<const std::uint64_t> keys, const Work& work) const
    {
        constexpr std::size_t partSize = 16 * parentsInBatch;
        share(keys.size(), (keys.size() + partSize - 1) / partSize, [&](std::size_t part) {
            Successors successors;
            const std::size_t end = std::min((part + 1) * partSize, keys.size());
            for (std::size_t first = part * partSize; first < end; first += parentsInBatch) {
                successors.takeParents(m_endgame, keys.subspan(first, std::min(parentsInBatch, end - first)));
                work(first, successors);
            }
        });
    }

    /// The members of `found` that are kept, and `starts`, in order.
    Keys keptOf(const LayerSet& found, Keys starts, std::size_t expected) const
    {
        std::vector<Keys> parts(std::size_t{8} * m_job.threads);
        share(expected, parts.size(), [&](std::size_t part) {
            Keys kept;
            found.forEachIn(part, parts.size(), [&](std::uint64_t key) {
                if (!m_job.pruning || m_job.pruning->keeps(m_endgame, m_endgame.boardOf(key)))
                    kept.push_back(key);
            });
            parts[part] = std::move(kept);
        });
        Keys keys;
        keys.reserve(expected * 5 / 4);
        for (const Keys& part : parts)
            keys.insert(keys.end(), part.begin(), part.end());
        if (!starts.empty()) {
            std::ranges::sort(starts);
            const auto joint = keys.insert(keys.end(), starts.begin(), starts.end());
            std::ranges::inplace_merge(keys, joint);
            keys.erase(std::ranges::unique(keys).begin(), keys.end());
        }
        return keys;
    }

    void listForward()
    {
        std::map<int, Keys> starts;
        for (const Bitboard start : m_job.starts)
            starts[Endgame::sumOf(start)].push_back(m_endgame.keyOf(start));
        const int firstSum = starts.begin()->first;
        LayerSet twoAbove(m_halves);
        LayerSet fourAbove(m_halves);
        twoAbove.reset(firstSum);
        fourAbove.reset(firstSum + 2);
        std::size_t lastSize = 0;
        for (int sum = firstSum; sum <= m_largestSum && !m_stop.stop_requested(); sum += 2) {
            const Keys keys = keptOf(twoAbove, std::move(starts[sum]), lastSize);
            lastSize = keys.size();
            if (!keys.empty())
                m_table.layers[sum].keys = SortedKeys(keys);
            std::swap(twoAbove, fourAbove);
            fourAbove.reset(sum + 4);
            forEachBatch(keys, [&](std::size_t, Successors& successors) {
                for (const auto& [tile, next] : {std::pair(tileTwo, &twoAbove), std::pair(tileFour, &fourAbove)}) {
                    successors.expand(m_endgame, tile, *next);
                    for (const std::uint64_t bit : std::span(successors.afterstates).first(successors.count))
                        next->add(static_cast<std::uint32_t>(bit));
                }
            });
            report(0.5 * (sum - firstSum) / (m_largestSum + 2 - firstSum));
        }
    }

    /// Adds to `chances` what one kind of new tile contributes. `next` is the layer that it leads to.
    void addChances(Successors& successors, Tile tile, const Solved& next, std::span<float> chances) const
    {
        successors.expand(m_endgame, tile, next.boards);
        std::array<float, Successors::mostChildren> best;
        std::fill_n(best.begin(), successors.childCount, 0.F);
        for (std::size_t move = 0; move < successors.count; ++move) {
            const std::uint32_t place = next.boards.placeOf(static_cast<std::uint32_t>(successors.afterstates[move]));
            // By value, which compiles to one instruction; `std::max` leaves a branch that cannot be guessed.
            const float soFar = best[successors.makers[move]];
            const float chance = next.chances[place];
            best[successors.makers[move]] = chance > soFar ? chance : soFar;
        }
        const float ofTile = m_endgame.chanceOf(tile);
        std::size_t child = 0;
        for (std::size_t parent = 0; parent < chances.size(); ++parent) {
            const std::size_t emptyCells = successors.ends[parent] - child;
            float total = 0;
            for (; child < successors.ends[parent]; ++child)
                total += best[child];
            chances[parent] += ofTile * total / static_cast<float>(std::max<std::size_t>(emptyCells, 1));
        }
    }

    void solveBackward()
    {
        if (m_stop.stop_requested())
            return;
        const auto boardCount = static_cast<double>(m_table.boardCount());
        const int firstSum = m_table.layers.begin()->first;
        const int lastSum = m_table.layers.rbegin()->first;
        double done = 0;
        Solved twoAbove{LayerSet(m_halves)};
        Solved fourAbove{LayerSet(m_halves)};
        twoAbove.boards.reset(lastSum + 2);
        fourAbove.boards.reset(lastSum + 4);
        for (int sum = lastSum; sum >= firstSum && !m_stop.stop_requested(); sum -= 2) {
            EndgameTable::Layer& layer = m_table.layers[sum];
            const Keys keys = layer.keys.all();
            layer.chances.resize(keys.size());
            forEachBatch(keys, [&](std::size_t first, Successors& successors) {
                const auto batch =
                    std::span(layer.chances).subspan(first, std::min(parentsInBatch, keys.size() - first));
                addChances(successors, tileTwo, twoAbove, batch);
                addChances(successors, tileFour, fourAbove, batch);
            });
            if (std::cmp_greater_equal(sum, m_endgame.goal.value()))
                valueWins(keys, layer.chances);
            std::swap(twoAbove, fourAbove);
            twoAbove.boards.assign(sum, keys);
            twoAbove.chances.resize(1);
            twoAbove.chances.insert(twoAbove.chances.end(), layer.chances.begin(), layer.chances.end());
            if (m_job.isThinned && sum % 8 < 4)
                m_table.layers.erase(sum);
            done += static_cast<double>(keys.size());
            report(0.5 + 0.5 * done / boardCount);
        }
    }

    void valueWins(const Keys& keys, std::span<float> chances) const
    {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            if (const Bitboard afterstate = m_endgame.boardOf(keys[index]); m_endgame.isWon(afterstate))
                chances[index] = m_job.winValue ? m_job.winValue(afterstate) : 1;
        }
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
    const int m_largestSum;
    const KeyHalves m_halves;
    EndgameTable m_table;
};

void addOpenings(const Endgame& endgame, Bitboard board, std::uint64_t cellsLeft, int tiles, std::vector<Bitboard>& all)
{
    all.push_back(board);
    for (std::uint64_t rest = tiles > 0 ? cellsLeft : 0; rest != 0; rest &= rest - 1) {
        for (std::uint64_t rank = 1; rank <= 4; ++rank)
            addOpenings(endgame, {board.bits | lowestBit(rest) * rank}, rest & (rest - 1), tiles - 1, all);
    }
}

} // namespace

int largestSumAfter(const Endgame& endgame, const std::optional<Pruning>& pruning, int startSum)
{
    // Just short of each multiple of this, a sum takes a different tile in every cell, and play cannot go on.
    const int barrier = 4 << endgame.freeCells();
    const int reachable = (startSum / barrier + 1) * barrier;
    return pruning ? std::clamp(static_cast<int>(endgame.goal.value()) + pruning->overshoot, startSum, reachable)
                   : reachable;
}

std::vector<Bitboard> openingsOf(const Endgame& endgame)
{
    std::vector<Bitboard> all;
    for (const WallLayout& layout : endgame.layouts)
        addOpenings(endgame, layout.walls(), endgame.empties(layout.walls()), 3, all);
    return all;
}

std::optional<EndgameTable> solveEndgame(const EndgameJob& job, const SolveProgress& progress,
                                         const std::stop_token& stop)
{
    return LayeredSolver(job, progress, stop).run();
}

} // namespace twenty48::coach
