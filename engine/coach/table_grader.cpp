#include "engine/coach/table_grader.h"

#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/support/machine.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// In one of its symmetries, no wall has a free cell above it or to its left.
bool fillsCorner(const Endgame& endgame)
{
    return std::ranges::any_of(Grid<4, 4>::symmetries(endgame.walls), [](Bitboard walls) {
        const std::uint64_t leftAndAbove = (walls.bits >> 4 & 0x0fff0fff0fff0fff) | walls.bits >> 16;
        return (leftAndAbove & ~walls.bits) == 0;
    });
}

bool hasReadyShape(const Endgame& endgame)
{
    return std::ranges::any_of(readyFormations, [&](const ReadyFormation& ready) {
        if (ready.freeCells != endgame.freeCells())
            return false;
        const Endgame its = ready.formation().endgame();
        return its.walls == endgame.walls && its.goalCells == endgame.goalCells;
    });
}

} // namespace

std::optional<Formation> reviewedFormationOn(const Board& board, const Rules& rules)
{
    constexpr Tile leastGoal = Tile::fromRank(6);
    if (board.size() != Size{4, 4} || rules.spawnCount != 1)
        return std::nullopt;
    std::array<Tile, 16> falling{};
    std::ranges::partial_sort_copy(board.tiles(), falling, std::greater());
    // The most walls first. A tile that has a twin is no wall, and nor is any below it.
    const auto differing = static_cast<int>(std::ranges::adjacent_find(falling) - falling.begin());
    for (int walls = differing; walls >= 6; --walls) {
        const Tile goal = falling[walls - 1];
        const Tile greatestGoal = Tile::fromRank(walls == 6 ? 7 : 9);
        if (goal < leastGoal || goal > greatestGoal)
            continue;
        Formation formation(board, goal, rules);
        const bool isExact = formation.freeCells() <= EndgamePlan::mostExactCells;
        if (isExact ? fillsCorner(formation.endgame()) : hasReadyShape(formation.endgame()))
            return formation;
    }
    return std::nullopt;
}

GradedMove TableGrader::regraded(GradedMove verdict, const Board& before, const std::stop_token& stop)
{
    constexpr double leastChance = 0.1;
    const std::optional<Formation> formation = reviewedFormationOn(before, m_rules);
    // The hint knows no table, and its own move is never marked.
    if (!formation || verdict.played == verdict.best || !formation->allows(before, verdict.played) ||
        !formation->allows(before, verdict.best) || !EndgamePlan::isUsual(*formation, before))
        return verdict;
    const std::optional<MoveValues> chances = chancesOn({*formation, before}, stop);
    if (!chances || std::ranges::max(*chances) < leastChance)
        return verdict;
    GradedMove byTable = verdictByChances(before, *chances, verdict.played);
    // To the table a move that shifts a wall loses all, which would make the others look like great finds.
    float worstAllowed = 0;
    for (const Direction move : allDirections) {
        if (formation->allows(before, move))
            worstAllowed = std::max(worstAllowed, byTable.losses[indexOf(move)].value_or(0));
    }
    for (const Direction move : allDirections) {
        if (const std::optional<float> byCoach = verdict.losses[indexOf(move)];
            byCoach && !formation->allows(before, move))
            byTable.losses[indexOf(move)] = std::max(*byCoach, worstAllowed);
    }
    byTable.outlook = verdict.outlook;
    byTable.luck = verdict.luck;
    return byTable;
}

std::optional<MoveValues> TableGrader::chancesOn(const EndgamePlan& plan, const std::stop_token& stop)
{
    for (const std::shared_ptr<const SolvedEndgame>& held : m_held) {
        if (std::optional<MoveValues> chances = held->chancesFrom(plan.formation, plan.board))
            return chances;
    }
    constexpr double mostBoardsHeld = 25e6;
    double boards = plan.cost.boards / 2;
    for (const std::shared_ptr<const SolvedEndgame>& held : m_held)
        boards += static_cast<double>(held->table.boardCount());
    for (; boards > mostBoardsHeld && !m_held.empty(); m_held.erase(m_held.begin()))
        boards -= static_cast<double>(m_held.front()->table.boardCount());
    const std::shared_ptr<const SolvedEndgame> solved = m_tables.obtain(plan, coreCount(), {}, stop).solved;
    if (!solved)
        return std::nullopt;
    m_held.push_back(solved);
    return solved->chancesFrom(plan.formation, plan.board);
}

} // namespace twenty48::coach
