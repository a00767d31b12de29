#pragma once

#include "engine/coach/endgame/endgame_solver.h"
#include "engine/coach/endgame/formation.h"
#include "engine/coach/endgame/paged_table.h"
#include "engine/coach/support/cache_folder.h"
#include "engine/coach/support/data_file.h"
#include "engine/coach/support/machine.h"

#include <memory>

namespace twenty48::coach {

/// What a table is expected to take. Boards are those solved, of which half are kept.
struct EndgameCost {
    double boards = 0;
    double bytes = 0;
    /// On one core.
    double seconds = 0;

    /// On all of this machine's.
    double secondsHere() const;
    /// Too little to ask the player first.
    bool isSlight() const { return seconds < 1.5; }
};

/// The table that a board needs. docs/coach-figures.md gives its limits.
struct EndgamePlan {
    /// Up to this many free cells, no board is pruned.
    static constexpr int mostExactCells = 8;

    /// Instant. Throws `InputError` with the reason if the table would be too large.
    EndgamePlan(Formation planned, const Board& start, double mostBytes = memoryBytes() / 2);
    /// Nothing in place of the error.
    static std::optional<EndgamePlan> ifSolvable(const Formation& formation, const Board& start);

    Formation formation;
    Board board;
    std::optional<Pruning> pruning;
    /// It starts from the formation's openings too, and not only from the board.
    bool isWhole = true;
    EndgameCost cost;
};

/// Every move's chance of success under best play. The chances depend only on the formation and the pruning, never on
/// the board that the table was solved for. Safe to read from several threads.
struct SolvedEndgame {
    std::shared_ptr<const PagedTable> table;
    std::optional<Pruning> pruning;

    const Endgame& endgame() const { return table->endgame(); }
    bool isExact() const { return !pruning; }
    /// False near the limits of the pruning, where a chance can be far too low.
    bool hasRoomFor(const Formation& formation, const Board& board) const;
    /// Of each allowed move, in a few milliseconds at most. Nothing if the board needs another table, or the file has
    /// been damaged or removed.
    std::optional<MoveValues> chancesFrom(const Formation& formation, const Board& board) const;
    /// One with a fair chance and most of the way still to go. Nothing if the table has none.
    std::optional<Board> randomBoard(const Formation& formation, Random& random) const;
};

/// Solves endgames on demand, and keeps their tables in the cache folder.
class EndgameTables {
public:
    static constexpr std::uintmax_t cacheCap = 4'000'000'000;

    /// What became of a request.
    struct Found {
        /// Null if it was stopped.
        std::shared_ptr<const SolvedEndgame> solved;
        bool wasCached = false;
        /// In English, why the table could not be kept. It serves all the same.
        std::string cacheFault = {};
    };

    /// With no folder, nothing is kept.
    explicit EndgameTables(const std::optional<std::filesystem::path>& cacheFolder, std::uintmax_t cap = cacheCap);

    /// Null if the table is missing, is damaged or does not reach the plan's board.
    std::shared_ptr<const SolvedEndgame> load(const EndgamePlan& plan) const;
    /// From the cache alone. Nothing unless a table there gives chances for the board that are not rough.
    std::optional<MoveValues> cachedChances(const Formation& formation, const Board& board) const;
    /// Loads the table, or else solves and keeps it. Throws `std::bad_alloc`.
    Found obtain(const EndgamePlan& plan, unsigned threads, const SolveProgress& progress = {},
                 const std::stop_token& stop = {}) const;

    std::uintmax_t cachedBytes() const { return m_files ? m_files->bytes() : 0; }
    /// Throws `DataFileError`.
    void clearCache() const;

private:
    /// Null if there is no such table.
    std::shared_ptr<const SolvedEndgame> open(const Formation& formation, const std::optional<Pruning>& pruning) const;

    std::optional<CacheFolder> m_files;
    mutable std::mutex m_mutex;
    /// The table that `cachedChances` used last, with the pages that it has read.
    mutable std::shared_ptr<const SolvedEndgame> m_latest;
};

} // namespace twenty48::coach
