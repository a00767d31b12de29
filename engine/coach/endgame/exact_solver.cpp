#include "engine/coach/endgame/exact_solver.h"

#include "engine/coach/bitboard.h"
#include "engine/coach/support/code_path.h"
#include "engine/move.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace twenty48::coach {
namespace {

using Layer = ExactSolver::Layer;

/// One pass forward finds the slid boards that have no value yet, and one pass backward values them.
template <int Cols>
class Solution {
public:
    Solution(std::map<int, Layer>& layers, const Rules& rules) : m_layers(layers), m_rules(rules) {}

    /// Returns how many boards it added, or nothing if it was stopped.
    std::optional<std::size_t> extendTo(std::span<const Bitboard> slidBoards, const std::stop_token& stop)
    {
        for (const Bitboard slid : slidBoards) {
            if (m_layers[slid.tileSum()].insert(keyOf(slid)))
                m_unvalued[slid.tileSum()].push_back(keyOf(slid));
        }
        std::size_t added = 0;
        for (auto& [sum, keys] : m_unvalued) {
            if (stop.stop_requested())
                return std::nullopt;
            m_layers[sum].shrink();
            keys.shrink_to_fit();
            added += keys.size();
            discoverFrom(sum, keys);
        }
        for (auto& [sum, keys] : m_unvalued | std::views::reverse) {
            if (stop.stop_requested())
                return std::nullopt;
            evaluate(sum, std::exchange(keys, {}));
        }
        return added;
    }

    double valueOf(Bitboard slid) { return m_layers[slid.tileSum()].valueOf(keyOf(slid)); }

private:
    using Shape = Grid<2, Cols>;
    /// Indexed by half of what the new tiles add to the sum.
    template <class T>
    using ByGrowth = std::array<T, 2 * Rules::maxSpawnCount + 1>;

    /// The least of the board's four reflections.
    static Layer::Key keyOf(Bitboard board)
    {
        const auto plain = static_cast<Layer::Key>(board.bits);
        const auto mirrored = static_cast<Layer::Key>(board.mirrored().bits >> 4 * (4 - Cols));
        return std::min({plain, std::rotl(plain, 16), mirrored, std::rotl(mirrored, 16)});
    }

    /// Calls `visit(board, chance, growth)` for each way that the new tiles can land.
    template <class Visit>
    void forEachSpawn(Bitboard slid, const Visit& visit) const
    {
        const std::uint64_t empties = Shape::empties(slid);
        const int free = std::popcount(empties);
        const int tiles = std::min(free, m_rules.spawnCount);
        const double fours = m_rules.foursPercent / 100.0;
        if (tiles == 1) {
            for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
                const std::uint64_t cell = rest & (~rest + 1);
                if (fours < 1)
                    visit(Bitboard{slid.bits | cell}, (1 - fours) / free, 1);
                if (fours > 0)
                    visit(Bitboard{slid.bits | cell << 1}, fours / free, 2);
            }
            return;
        }
        double placings = 1;
        for (int tile = 0; tile < tiles; ++tile)
            placings = placings * (free - tile) / (tile + 1);
        for (std::uint64_t cells = empties; cells != 0; cells = (cells - 1) & empties) {
            if (std::popcount(cells) != tiles)
                continue;
            std::uint64_t fourCells = cells;
            do {
                const int fourCount = std::popcount(fourCells);
                double chance = 1 / placings;
                for (int tile = 0; tile < tiles; ++tile)
                    chance *= tile < fourCount ? fours : 1 - fours;
                if (chance > 0)
                    visit(Bitboard{slid.bits + cells + fourCells}, chance, tiles + fourCount);
                fourCells = (fourCells - 1) & cells;
            } while (fourCells != cells);
        }
    }

    ByGrowth<Layer*> layersAfter(int sum)
    {
        ByGrowth<Layer*> layers{};
        for (int growth = 1; growth <= 2 * m_rules.spawnCount; ++growth)
            layers[growth] = &m_layers[sum + 2 * growth];
        return layers;
    }

    void discoverFrom(int sum, const std::vector<Layer::Key>& keys)
    {
        const ByGrowth<Layer*> layers = layersAfter(sum);
        ByGrowth<std::vector<Layer::Key>> found;
        runOn(fastestCodePath(), [&] {
            for (const Layer::Key key : keys) {
                forEachSpawn({key}, [&](Bitboard board, double, int growth) {
                    for (const Bitboard slid : Shape::slides(board).boards) {
                        if (slid != board && layers[growth]->insert(keyOf(slid)))
                            found[growth].push_back(keyOf(slid));
                    }
                });
            }
        });
        for (int growth = 1; growth <= 2 * m_rules.spawnCount; ++growth) {
            if (!found[growth].empty())
                std::ranges::copy(found[growth], std::back_inserter(m_unvalued[sum + 2 * growth]));
        }
    }

    void evaluate(int sum, const std::vector<Layer::Key>& keys)
    {
        const ByGrowth<Layer*> layers = layersAfter(sum);
        Layer& layer = m_layers[sum];
        layer.makeRoomForValues();
        runOn(fastestCodePath(), [&] {
            for (const Layer::Key key : keys) {
                double mean = 0;
                forEachSpawn({key}, [&](Bitboard board, double chance, int growth) {
                    mean += chance * bestValue(board, *layers[growth]);
                });
                layer.valueOf(key) = mean;
            }
        });
    }

    double bestValue(Bitboard board, Layer& layer) const
    {
        constexpr auto flatPoints = static_cast<double>(pointsFor(tileFour, Scoring::Flat).points());
        const Slides slides = Shape::slides(board);
        double best = 0;
        for (std::size_t move = 0; move < 4; ++move) {
            const Bitboard slid = slides.boards[move];
            if (slid == board)
                continue;
            const double points = m_rules.scoring == Scoring::Sum
                                      ? slides.points(move)
                                      : flatPoints * (std::popcount(board.occupied()) - std::popcount(slid.occupied()));
            best = std::max(best, points + layer.valueOf(keyOf(slid)));
        }
        return best;
    }

    std::map<int, Layer>& m_layers;
    const Rules& m_rules;
    std::map<int, std::vector<Layer::Key>> m_unvalued;
};

/// With two rows, whichever way the board stands.
Bitboard laidFlat(const Board& board)
{
    return board.size().rows == 2 ? Bitboard::of(board) : Bitboard::of(board).transposed();
}

template <int Cols>
std::optional<MoveValues> solveWith(Solution<Cols> solution, const Board& board, Scoring scoring,
                                    std::size_t& boardCount, const std::stop_token& stop)
{
    std::vector<Bitboard> slidBoards;
    for (const Direction direction : allDirections) {
        if (const Slid slid = slide(board, direction); slid.moved)
            slidBoards.push_back(laidFlat(slid.board));
    }
    const std::optional<std::size_t> added = solution.extendTo(slidBoards, stop);
    if (!added)
        return std::nullopt;
    boardCount += *added;
    MoveValues values;
    for (const Direction direction : allDirections) {
        if (const Slid slid = slide(board, direction, scoring); slid.moved)
            values[indexOf(direction)] =
                static_cast<double>(slid.gained.points()) + solution.valueOf(laidFlat(slid.board));
    }
    return values;
}

} // namespace

inline std::size_t ExactSolver::Layer::slotOf(Key key) const
{
    std::size_t slot = (key * 0x9e3779b97f4a7c15 >> 32) * m_keys.size() >> 32;
    while (m_keys[slot] != key && m_keys[slot] != 0)
        slot = slot + 1 == m_keys.size() ? 0 : slot + 1;
    return slot;
}

bool ExactSolver::Layer::insert(Key key)
{
    if ((m_count + 1) * 8 > m_keys.size() * 7)
        resize(std::max<std::size_t>(64, m_keys.size() * 4));
    Key& slot = m_keys[slotOf(key)];
    if (slot == key)
        return false;
    slot = key;
    ++m_count;
    return true;
}

void ExactSolver::Layer::shrink()
{
    if (m_keys.size() > m_count * 3 / 2 + 64)
        resize(m_count * 4 / 3 + 8);
}

void ExactSolver::Layer::resize(std::size_t slots)
{
    const std::vector<Key> keys = std::exchange(m_keys, std::vector<Key>(slots));
    const std::vector<double> values = std::exchange(m_values, std::vector<double>(m_values.empty() ? 0 : slots));
    for (std::size_t old = 0; old < keys.size(); ++old) {
        if (keys[old] == 0)
            continue;
        const std::size_t slot = slotOf(keys[old]);
        m_keys[slot] = keys[old];
        if (!values.empty())
            m_values[slot] = values[old];
    }
}

bool ExactSolver::canSolve(const Board& board, const Rules& /*rules*/) const
{
    // Eight of these merge into 16384, so play stays within the ranks that a bitboard merges.
    return board.size().cellCount() <= 8 && board.topTile() <= Tile::fromRank(11);
}

std::optional<MoveValues> ExactSolver::solve(const Board& board, const Rules& rules, const SolveProgress& /*progress*/,
                                             const std::stop_token& stop)
{
    // Somewhat more than the classic 2x4 game has. Only boards that were set up by hand lead past it.
    constexpr std::size_t maxBoards = 3'500'000;
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(10))) {
        if (stop.stop_requested())
            return std::nullopt;
    }
    const int length = board.size().cellCount() / 2;
    Rules deciding = rules;
    deciding.size = {2, length};
    deciding.goal = {};
    if (std::exchange(m_rules, deciding) != deciding || m_boardCount > maxBoards) {
        m_layers.clear();
        m_boardCount = 0;
    }
    const auto solveAs = [&](auto solution) {
        return solveWith(std::move(solution), board, rules.scoring, m_boardCount, stop);
    };
    const std::optional<MoveValues> values = length == 2   ? solveAs(Solution<2>(m_layers, rules))
                                             : length == 3 ? solveAs(Solution<3>(m_layers, rules))
                                                           : solveAs(Solution<4>(m_layers, rules));
    if (!values) {
        m_layers.clear();
        m_boardCount = 0;
    }
    return values;
}

std::optional<MoveValues> ExactSolver::solveAtOnce(const Board& board, const Rules& rules)
{
    std::unique_lock lock(m_mutex, std::try_to_lock);
    const bool known = lock && m_boardCount > 0 && m_rules.size.cellCount() == board.size().cellCount();
    if (lock)
        lock.unlock();
    return known || board.size().cellCount() <= 6 ? solve(board, rules) : std::nullopt;
}

void ExactSolver::release()
{
    if (const std::unique_lock lock(m_mutex, std::try_to_lock); lock) {
        m_layers.clear();
        m_boardCount = 0;
    }
}

} // namespace twenty48::coach
