#include "engine/coach/endgame_tables.h"

#include "engine/coach/endgame/endgame_file.h"
#include "engine/coach/endgame/gap_search.h"

namespace twenty48::coach {

std::optional<MoveValues> SolvedEndgame::chancesFrom(const Formation& formation, const Board& board) const
{
    if (formation.endgame() != table.endgame || !formation.isOn(board))
        return std::nullopt;
    GapSearch search(table, pruning);
    MoveValues chances;
    for (const Direction move : allDirections) {
        if (formation.allows(board, move))
            chances[indexOf(move)] = search.chanceOf(formation.viewAfter(board, move));
    }
    const bool hasNoWayBack =
        pruning && !pruning->keeps(table.endgame, formation.viewOf(board)) && std::ranges::max(chances) == 0.0;
    return search.gaveUp() || hasNoWayBack ? std::nullopt : std::optional(chances);
}

EndgameTables::EndgameTables(const std::optional<std::filesystem::path>& cacheFolder, std::uintmax_t cap)
{
    if (cacheFolder)
        m_files.emplace(*cacheFolder, "endgame", CacheFolder::Cap{.bytes = cap});
}

void EndgameTables::clearCache() const
{
    if (m_files)
        m_files->clear();
}

std::shared_ptr<const SolvedEndgame> EndgameTables::load(const EndgamePlan& plan, const std::stop_token& stop) const
{
    if (!m_files)
        return nullptr;
    const std::filesystem::path path = pathOf(plan);
    std::optional<EndgameTable> table = readWholeTable(path, plan.formation.endgame(), stop);
    if (!table)
        return nullptr;
    auto solved = std::make_shared<const SolvedEndgame>(SolvedEndgame{std::move(*table), plan.pruning});
    m_files->noteUse(path);
    return solved->chancesFrom(plan.formation, plan.board) ? solved : nullptr;
}

EndgameTables::Found EndgameTables::obtain(const EndgamePlan& plan, unsigned threads, const SolveProgress& progress,
                                           const std::stop_token& stop) const
{
    if (std::shared_ptr<const SolvedEndgame> cached = load(plan, stop))
        return {std::move(cached), true};
    Found found{solve(plan, threads, progress, stop)};
    if (!found.solved || !m_files)
        return found;
    try {
        const std::filesystem::path path = pathOf(plan);
        const CacheFolder::Draft draft = m_files->draftOf(path);
        writeWholeTable(draft.path(), path, found.solved->table);
        m_files->noteUse(path);
    } catch (const ExactCacheError& error) {
        found.cacheFault = error.what();
    }
    return found;
}

std::shared_ptr<const SolvedEndgame> EndgameTables::solve(const EndgamePlan& plan, unsigned threads,
                                                          const SolveProgress& progress, const std::stop_token& stop)
{
    const Endgame& endgame = plan.formation.endgame();
    EndgameJob job{endgame, plan.isWhole ? openingsOf(endgame) : std::vector<Bitboard>(), plan.pruning, threads};
    job.isThinned = true;
    for (const Direction move : allDirections) {
        if (plan.formation.allows(plan.board, move))
            job.starts.push_back(plan.formation.viewAfter(plan.board, move));
    }
    // A pruned start would give the boards before it other chances than they have in any other table.
    std::erase_if(job.starts, [&](Bitboard start) { return plan.pruning && !plan.pruning->keeps(endgame, start); });
    std::optional<EndgameTable> table = solveEndgame(job, progress, stop);
    return table ? std::make_shared<const SolvedEndgame>(SolvedEndgame{std::move(*table), plan.pruning}) : nullptr;
}

std::filesystem::path EndgameTables::pathOf(const EndgamePlan& plan) const
{
    std::string name = plan.formation.key();
    if (plan.pruning) {
        for (const int limit : {plan.pruning->smallTileSum, plan.pruning->overshoot, plan.pruning->pairs})
            name += '-' + std::to_string(limit);
    }
    return m_files->pathOf(name);
}

} // namespace twenty48::coach
