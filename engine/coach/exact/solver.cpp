#include "engine/coach/exact/solver.h"

#include "engine/coach/exact/table.h"
#include "engine/coach/support/hash_map.h"

#include <condition_variable>
#include <map>

namespace twenty48::coach {
constexpr std::size_t mostCachedTables = 2;

/// Expectimax from one board to the end of the game, for boards that have few successors. It remembers what it found
/// for later questions. Safe to call from several threads, none of which waits for another's search.
class DirectSolver {
public:
    /// `board` is within the tile limits. Nothing if it leads to more than `budget` new afterstates, or on a stop.
    std::optional<MoveValues> solve(const exact::SmallGame& game, const Board& board, std::size_t budget,
                                    const std::stop_token& stop)
    {
        Memo memo = borrowMemo(game.rules());
        Search search{game, memo.solved, budget, stop};
        const MoveValues values = game.moveValues(board, [&](exact::Afterstate next) { return search.valueOf(next); });
        // The memo goes too, or failed tries would fill the memory with afterstates that nobody asks about.
        if (search.gaveUp)
            return std::nullopt;
        giveBack(std::move(memo));
        return values;
    }

    void release()
    {
        const std::lock_guard lock(m_mutex);
        m_memos.clear();
    }

private:
    struct Memo {
        Rules rules;
        HashMap<exact::Solved> solved;
    };

    struct Search {
        const exact::SmallGame& game;
        HashMap<exact::Solved>& solved;
        std::size_t budget;
        const std::stop_token& stop;
        bool gaveUp = false;

        /// Meaningless once it has given up.
        double valueOf(exact::Afterstate afterstate)
        {
            if (const exact::Solved& known = solved.find(afterstate.key); known.key == afterstate.key)
                return known.value;
            gaveUp = gaveUp || budget-- == 0 || stop.stop_requested();
            if (gaveUp)
                return 0;
            const double value =
                game.expectedPoints(afterstate, [this](exact::Afterstate next) { return valueOf(next); });
            if (!gaveUp)
                solved[afterstate.key].value = value;
            return value;
        }
    };

    Memo borrowMemo(const Rules& rules)
    {
        const std::lock_guard lock(m_mutex);
        const auto found = std::ranges::find(m_memos.rbegin(), m_memos.rend(), rules, &Memo::rules);
        if (found == m_memos.rend())
            return {rules, {}};
        Memo memo = std::move(*found);
        m_memos.erase(found.base() - 1);
        return memo;
    }

    void giveBack(Memo memo)
    {
        // Over all idle memos, at up to 43 bytes each.
        constexpr std::size_t mostRemembered = 150'000;
        constexpr std::size_t mostMemos = 16;
        const std::lock_guard lock(m_mutex);
        m_memos.push_back(std::move(memo));
        std::size_t remembered = 0;
        for (const Memo& idle : m_memos)
            remembered += idle.solved.size();
        for (; remembered > mostRemembered || m_memos.size() > mostMemos; m_memos.erase(m_memos.begin()))
            remembered -= m_memos.front().solved.size();
    }

    std::mutex m_mutex;
    /// Those that no search is using. The last used comes last.
    std::vector<Memo> m_memos;
};

class ExactSolver::Parts {
public:
    /// A board within the tile limits, and its game.
    struct Question {
        Question(const Board& limited, const Rules& rules)
            : board(limited), game(limited.size(), rules), tileSum(Bitboard::of(limited).tileSum())
        {
        }

        /// Where a table for this board can stop. From 11/16 of the highest tile sum on, the layers that are left are
        /// under a third of the work, and fit in memory. Whole sixteenths spare a new solve after most undos.
        int lowestSum() const
        {
            const int sixteenth = exact::tileSumLimit(board.size()) / 16;
            return tileSum >= 11 * sixteenth ? tileSum / sixteenth * sixteenth : 0;
        }

        Board board;
        exact::SmallGame game;
        int tileSum;
    };

    Parts(std::optional<std::filesystem::path> cacheFolder, const ExactRoutes& routes) : m_routes(routes)
    {
        if (cacheFolder)
            m_cache.emplace(std::move(*cacheFolder), "exact", CacheFolder::Cap{.files = mostCachedTables});
    }

    /// Nothing if there is no route to the board.
    std::optional<Question> questionOf(const Board& board, const Rules& rules) const
    {
        const std::optional<Board> limited = exact::withinTileLimits(board);
        if (!limited)
            return std::nullopt;
        const Question question(*limited, rules);
        return !m_cache && needsCache(question) ? std::nullopt : std::optional(question);
    }

    std::optional<DataFileError> failureOf(const Question& question) const
    {
        const std::lock_guard lock(m_mutex);
        const auto found = m_failures.find(question.game.rules());
        return found == m_failures.end() ? std::nullopt : std::optional(found->second);
    }

    std::optional<MoveValues> solveAtOnce(const Question& question)
    {
        const std::optional<MoveValues> values = lookUp(question);
        return values ? values : searchDirectly(question, m_routes.atOnceBudget, {});
    }

    std::optional<MoveValues> solve(const Question& question, const SolveProgress& progress,
                                    const std::stop_token& stop)
    {
        // 1. Answer from a table that is there, or else by a search if that is short.
        if (const std::optional<MoveValues> values = lookUp(question))
            return values;
        if (const std::optional<MoveValues> values = searchDirectly(question, m_routes.directBudget, stop))
            return values;

        // 2. Build one table at a time. The one that was being built may be the one that is needed.
        if (!waitToBuild(question, progress, stop))
            return std::nullopt;
        const auto endBuild = [](Parts* parts) { parts->endBuild(); };
        const std::unique_ptr<Parts, decltype(endBuild)> building(this, endBuild);
        if (const std::optional<MoveValues> values = lookUp(question))
            return values;
        if (const std::optional<DataFileError> failure = failureOf(question))
            throw DataFileError(*failure);

        // 3. Build it. A folder that fails once is not tried again for these rules.
        try {
            const exact::Table::Pointer table = build(question, progress, stop);
            return table ? std::optional(table->moveValues(question.board)) : std::nullopt;
        } catch (const DataFileError& error) {
            const std::lock_guard lock(m_mutex);
            m_failures.emplace(question.game.rules(), error);
            throw;
        }
    }

    void release()
    {
        m_direct.release();
        keep(m_memoryTable, {});
        keep(m_fileTable, {});
    }

private:
    /// The table that some thread is building.
    struct Build {
        Rules rules;
        double done = 0;
    };

    bool isCachedSize(const Question& question) const
    {
        return question.board.size().cellCount() >= m_routes.cachedCells;
    }
    bool needsCache(const Question& question) const { return isCachedSize(question) && question.lowestSum() == 0; }

    std::optional<MoveValues> searchDirectly(const Question& question, std::size_t budget, const std::stop_token& stop)
    {
        const bool small = question.board.size().cellCount() <= m_routes.directCells;
        return m_direct.solve(question.game, question.board, small ? SIZE_MAX : budget, stop);
    }

    std::optional<MoveValues> lookUp(const Question& question)
    {
        if (const auto table = ifCovers(m_memoryTable, question))
            return table->moveValues(question.board);
        return m_cache && isCachedSize(question) ? lookUpInCache(question) : std::nullopt;
    }

    std::optional<MoveValues> lookUpInCache(const Question& question)
    {
        const std::filesystem::path path = exact::Table::pathIn(*m_cache, question.game);
        std::error_code ignored;
        exact::Table::Pointer table = ifCovers(m_fileTable, question);
        if (table && std::filesystem::exists(path, ignored)) {
            if (const std::optional<MoveValues> values = readIfSound(*table, question))
                return values;
        }
        // Even after damage the file is opened afresh, since another process may have mended it.
        keep(m_fileTable, table = exact::Table::open(*m_cache, question.game));
        if (!table)
            return std::nullopt;
        const std::optional<MoveValues> values = readIfSound(*table, question);
        if (!values) {
            table.reset();
            keep(m_fileTable, {});
            std::filesystem::remove(path, ignored);
        }
        return values;
    }

    static std::optional<MoveValues> readIfSound(const exact::Table& table, const Question& question)
    {
        try {
            return table.moveValues(question.board);
        } catch (const DataFileError&) {
            return std::nullopt;
        }
    }

    /// Null if it was stopped.
    exact::Table::Pointer build(const Question& question, const SolveProgress& progress, const std::stop_token& stop)
    {
        const SolveProgress report = [&](double done) {
            if (const std::lock_guard lock(m_mutex); m_build)
                m_build->done = done;
            if (progress)
                progress(done);
        };
        m_direct.release();
        keep(m_memoryTable, {});
        if (needsCache(question)) {
            auto table = exact::Table::solveInto(*m_cache, question.game, report, stop);
            keep(m_fileTable, table);
            return table;
        }
        const auto precision = isCachedSize(question) ? exact::Precision::Rounded : exact::Precision::Full;
        auto table = exact::Table::solve(question.game, question.lowestSum(), precision, report, stop);
        keep(m_memoryTable, table);
        return table;
    }

    /// Passes on the progress of another thread's build under the same rules. False if it was stopped.
    bool waitToBuild(const Question& question, const SolveProgress& progress, const std::stop_token& stop)
    {
        for (double reported = 0; !stop.stop_requested();) {
            std::unique_lock lock(m_mutex);
            if (m_buildEnded.wait_for(lock, std::chrono::milliseconds(10), [this] { return !m_build; })) {
                m_build = Build{question.game.rules()};
                return true;
            }
            const Build other = *m_build;
            lock.unlock();
            if (progress && other.rules == question.game.rules() && other.done > reported)
                progress(reported = other.done);
        }
        return false;
    }

    void endBuild()
    {
        const std::lock_guard lock(m_mutex);
        m_build.reset();
        m_buildEnded.notify_all();
    }

    exact::Table::Pointer ifCovers(const exact::Table::Pointer& slot, const Question& question) const
    {
        const std::lock_guard lock(m_mutex);
        return slot && slot->covers(question.game, question.tileSum) ? slot : nullptr;
    }

    /// The old table is freed outside the lock.
    void keep(exact::Table::Pointer& slot, exact::Table::Pointer table)
    {
        const std::lock_guard lock(m_mutex);
        slot.swap(table);
    }

    const ExactRoutes m_routes;
    std::optional<CacheFolder> m_cache;
    DirectSolver m_direct;

    /// Guards what follows, and is never held for long.
    mutable std::mutex m_mutex;
    exact::Table::Pointer m_memoryTable;
    exact::Table::Pointer m_fileTable;
    std::map<Rules, DataFileError> m_failures;
    std::optional<Build> m_build;
    std::condition_variable m_buildEnded;
};

ExactSolver::ExactSolver(std::optional<std::filesystem::path> cacheFolder, const ExactRoutes& routes)
    : m_parts(std::make_unique<Parts>(std::move(cacheFolder), routes))
{
}

ExactSolver::~ExactSolver() = default;

bool ExactSolver::canSolve(const Board& board, const Rules& rules) const
{
    const auto question = m_parts->questionOf(board, rules);
    return question && !m_parts->failureOf(*question);
}

std::optional<MoveValues> ExactSolver::solve(const Board& board, const Rules& rules, const SolveProgress& progress,
                                             const std::stop_token& stop)
{
    const auto question = m_parts->questionOf(board, rules);
    if (!question)
        throw std::invalid_argument("cannot solve " + toText(board));
    return stop.stop_requested() ? std::nullopt : m_parts->solve(*question, progress, stop);
}

std::optional<MoveValues> ExactSolver::solveAtOnce(const Board& board, const Rules& rules)
{
    const auto question = m_parts->questionOf(board, rules);
    return question ? m_parts->solveAtOnce(*question) : std::nullopt;
}

void ExactSolver::release()
{
    m_parts->release();
}

} // namespace twenty48::coach
