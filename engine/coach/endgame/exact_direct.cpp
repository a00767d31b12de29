#include "engine/coach/endgame/exact_direct.h"

namespace twenty48::coach::exact {
namespace {

/// Over all idle memos, at up to 43 bytes each.
constexpr std::size_t mostRemembered = 150'000;
constexpr std::size_t mostMemos = 16;

class DirectSearch {
public:
    DirectSearch(const SmallGame& game, SolvedMap& solved, std::size_t budget, std::stop_token stop)
        : m_game(game), m_solved(solved), m_budget(budget), m_stop(std::move(stop))
    {
    }

    bool gaveUp() const { return m_gaveUp; }

    /// Meaningless once it has given up.
    double valueOf(Afterstate afterstate)
    {
        if (const Solved& known = m_solved[afterstate.key]; known.key == afterstate.key)
            return known.value;
        m_gaveUp = m_gaveUp || m_budget-- == 0 || m_stop.stop_requested();
        if (m_gaveUp)
            return 0;
        const double value = m_game.expectedPoints(afterstate, [this](Afterstate next) { return valueOf(next); });
        if (!m_gaveUp)
            m_solved.insert({.key = afterstate.key, .value = value});
        return value;
    }

private:
    const SmallGame& m_game;
    SolvedMap& m_solved;
    std::size_t m_budget;
    std::stop_token m_stop;
    bool m_gaveUp = false;
};

} // namespace

std::optional<MoveValues> DirectSolver::solve(const SmallGame& game, const Board& board, std::size_t budget,
                                              const std::stop_token& stop)
{
    Memo memo = borrowMemo(game.rules());
    DirectSearch search(game, memo.solved, budget, stop);
    const MoveValues values = game.moveValues(board, [&](Afterstate next) { return search.valueOf(next); });
    // The memo goes too, or failed tries would fill the memory with afterstates that nobody asks about.
    if (search.gaveUp())
        return std::nullopt;
    giveBack(std::move(memo));
    return values;
}

void DirectSolver::release()
{
    const std::lock_guard lock(m_mutex);
    m_memos.clear();
}

DirectSolver::Memo DirectSolver::borrowMemo(const Rules& rules)
{
    const std::lock_guard lock(m_mutex);
    const auto found = std::ranges::find(m_memos.rbegin(), m_memos.rend(), rules, &Memo::rules);
    if (found == m_memos.rend())
        return {rules, {}};
    Memo memo = std::move(*found);
    m_memos.erase(found.base() - 1);
    return memo;
}

void DirectSolver::giveBack(Memo memo)
{
    const std::lock_guard lock(m_mutex);
    m_memos.push_back(std::move(memo));
    std::size_t remembered = 0;
    for (const Memo& idle : m_memos)
        remembered += idle.solved.size();
    for (; remembered > mostRemembered || m_memos.size() > mostMemos; m_memos.erase(m_memos.begin()))
        remembered -= m_memos.front().solved.size();
}

} // namespace twenty48::coach::exact
