#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/support/data_file.h"

#include <memory>

namespace twenty48::coach {

/// How `ExactSolver` chooses among its routes. Tests lower these to take every route on a small board.
struct ExactRoutes {
    /// Boards of this many cells keep their table in the cache folder, rounded to 1/1024 of a point.
    int cachedCells = 9;
    /// Boards of up to this many cells need no table.
    int directCells = 6;
    /// The afterstates that `solveAtOnce` and `solve` will search on a larger board, to do without a table.
    std::size_t atOnceBudget = 6'000;
    std::size_t directBudget = 100'000;
};

/// Perfect play on boards of up to nine cells. Values are within 0.0005 of a point on 3x3, and unrounded on smaller
/// boards. Safe to call from several threads.
class ExactSolver {
public:
    /// Without a cache folder it solves only late 3x3 boards, whose tiles sum to 1408 or more.
    explicit ExactSolver(std::optional<std::filesystem::path> cacheFolder, const ExactRoutes& routes = {});
    ~ExactSolver();

    /// False for a board with more large tiles than play can gather on it, unless they all differ and so can never
    /// merge. Once true it stays true for the rest of a game, unless `solve` throws `DataFileError`.
    bool canSolve(const Board& board, const Rules& rules) const;

    /// Nothing if it was stopped. Throws `DataFileError` if the cache folder fails, after which `canSolve` is false
    /// for these rules; `std::invalid_argument` for a board that it never could solve; and `std::bad_alloc`, after
    /// which it is still usable.
    std::optional<MoveValues> solve(const Board& board, const Rules& rules, const SolveProgress& progress = {},
                                    const std::stop_token& stop = {});

    /// Nothing unless the answer can be had in a few milliseconds. Never waits for another thread's solve.
    std::optional<MoveValues> solveAtOnce(const Board& board, const Rules& rules);

    /// Gives the memory back, except what another thread is using.
    void release();

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace twenty48::coach
