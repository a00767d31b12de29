#pragma once

#include "engine/coach/coach.h"

#include <map>
#include <mutex>
#include <vector>

namespace twenty48::coach {

/// Perfect play on boards of up to eight cells. It solves every board that can follow the one asked about, and
/// keeps the values for later questions under the same rules. Safe to call from several threads.
class ExactSolver {
public:
    /// Without a cache folder it does not solve 3x3.
    explicit ExactSolver(std::optional<std::filesystem::path> cacheFolder) : m_cacheFolder(std::move(cacheFolder)) {}

    /// False too for tiles far larger than such a board can build.
    bool canSolve(const Board& board, const Rules& rules) const;

    /// Nothing if it was stopped.
    std::optional<MoveValues> solve(const Board& board, const Rules& rules, const SolveProgress& progress = {},
                                    const std::stop_token& stop = {});

    /// Nothing unless the answer can be had in a few milliseconds. Never waits for another thread's solve.
    std::optional<MoveValues> solveAtOnce(const Board& board, const Rules& rules);

    /// Gives the memory back, unless another thread is solving.
    void release();

    /// The values of the slid boards that share a tile sum. Play only ever reads the next few sums, which therefore
    /// stay in the cache.
    class Layer {
    public:
        /// Two rows of four cells; never 0.
        using Key = std::uint32_t;

        /// Whether it was new.
        bool insert(Key key);
        /// Put off until the keys are all found, so that the lists of new keys and the values do not peak together.
        void makeRoomForValues() { m_values.resize(m_keys.size()); }
        /// `key` was inserted, and room was made.
        double& valueOf(Key key) { return m_values[slotOf(key)]; }
        /// Leaves room for a few more keys only.
        void shrink();

    private:
        std::size_t slotOf(Key key) const;
        void resize(std::size_t slots);

        std::vector<Key> m_keys;
        std::vector<double> m_values;
        std::size_t m_count = 0;
    };

private:
    std::optional<std::filesystem::path> m_cacheFolder;
    std::timed_mutex m_mutex;
    Rules m_rules;
    /// By tile sum.
    std::map<int, Layer> m_layers;
    std::size_t m_boardCount = 0;
};

} // namespace twenty48::coach
