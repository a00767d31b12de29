#include "engine/coach/review.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/search/board_search.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// What a move does to the position, in the terms that a reason uses.
struct Effects {
    Board slid;
    double endChance = 0;
    double cornerRisk = 0;
    Tile largestMade;
    Tile largestPair;
    Traits traits;
};

bool inCorner(const Board& board, Tile tile)
{
    const auto [rows, cols] = board.size();
    return std::max({board[{0, 0}], board[{0, cols - 1}], board[{rows - 1, 0}], board[{rows - 1, cols - 1}]}) >= tile;
}

Tile largestMerge(const Board& board, Direction direction)
{
    Transitions transitions;
    slide(board, direction, Scoring::Sum, &transitions);
    Tile largest;
    for (const Transition& transition : transitions) {
        if (const auto* merge = std::get_if<Merge>(&transition))
            largest = std::max(largest, merge->tile);
    }
    return largest;
}

bool forcesOutOfCorner(const Board& board, Tile tile)
{
    return !isStuck(board) && std::ranges::none_of(allDirections, [&](Direction direction) {
        const Slid slid = slide(board, direction);
        return slid.moved && inCorner(slid.board, tile);
    });
}

Effects effectsOf(const Rules& rules, const Board& before, Direction direction)
{
    Effects effects;
    effects.slid = slide(before, direction).board;
    effects.traits = traitsOf(effects.slid);
    effects.largestMade = largestMerge(before, direction);
    const Tile next = std::max(largestMerge(effects.slid, Direction::Left), largestMerge(effects.slid, Direction::Up));
    effects.largestPair = next.isEmpty() ? next : Tile::fromRank(next.rank() - 1);
    // One new tile is counted exactly; several are sampled closely enough for a whole percentage.
    for (const Outcome& outcome : outcomesOf(effects.slid, rules, rules.spawnCount == 1 ? Size::maxCells : 1000)) {
        effects.endChance += isStuck(outcome.board) ? outcome.chance : 0;
        effects.cornerRisk += forcesOutOfCorner(outcome.board, before.topTile()) ? outcome.chance : 0;
    }
    return effects;
}

/// The tiles whose neighbours are all at least eight times as large, the smallest first.
std::vector<Tile> trappedTiles(const Board& board)
{
    std::vector<Tile> trapped;
    for (int index = 0; index < board.size().cellCount(); ++index) {
        const Cell cell = board.size().cellAt(index);
        const std::array neighbours{Cell{cell.row - 1, cell.col}, Cell{cell.row + 1, cell.col},
                                    Cell{cell.row, cell.col - 1}, Cell{cell.row, cell.col + 1}};
        const auto walls = [&](Cell other) {
            return !board.size().contains(other) || board[other].rank() >= board[cell].rank() + 3;
        };
        if (!board[cell].isEmpty() && std::ranges::all_of(neighbours, walls))
            trapped.push_back(board[cell]);
    }
    std::ranges::sort(trapped);
    return trapped;
}

std::optional<Reason> dangerIn(const Effects& played, const Effects& better, const Board& before)
{
    constexpr double tolerance = 1e-6;
    if (played.endChance > better.endChance + tolerance) {
        if (played.endChance > 1 - tolerance)
            return Reason{Cause::EndsGame, {}, 0};
        return Reason{Cause::RisksEnd, {}, std::clamp(static_cast<int>(std::lround(100 * played.endChance)), 1, 99)};
    }
    const Tile top = before.topTile();
    if (top < Tile::fromRank(5) || !inCorner(before, top) || !inCorner(better.slid, top))
        return std::nullopt;
    if (!inCorner(played.slid, top))
        return Reason{Cause::LeavesCorner, top, 0};
    if (played.cornerRisk > better.cornerRisk + tolerance)
        return Reason{Cause::RisksCorner, top, 0};
    return std::nullopt;
}

/// A merge or pair of at least `worthNaming` that only the better move has.
std::optional<Reason> mergeMissed(const Effects& played, const Effects& better, Tile worthNaming)
{
    if (better.largestMade > played.largestMade && better.largestMade >= worthNaming)
        return Reason{Cause::MissesMerge, better.largestMade, 0};
    if (better.largestPair > played.largestPair && better.largestPair >= played.largestMade &&
        better.largestPair >= worthNaming)
        return Reason{Cause::BreaksPair, better.largestPair, 0};
    return std::nullopt;
}

} // namespace

Reason explain(const Rules& rules, const Board& before, Direction played, Direction better)
{
    if (!canMove(before, played) || !canMove(before, better))
        return {};
    const Effects ofPlayed = effectsOf(rules, before, played);
    const Effects ofBetter = effectsOf(rules, before, better);
    if (const std::optional<Reason> reason = dangerIn(ofPlayed, ofBetter, before))
        return *reason;
    if (const std::optional<Reason> reason = mergeMissed(ofPlayed, ofBetter, Tile::fromRank(5)))
        return *reason;

    const std::vector<Tile> trapped = trappedTiles(ofPlayed.slid);
    const std::vector<Tile> trappedAnyway = trappedTiles(ofBetter.slid);
    if (trapped.size() > trappedAnyway.size())
        return {Cause::TrapsTile, *std::ranges::mismatch(trapped, trappedAnyway).in1, 0};

    const int cellsLost = ofBetter.traits.emptyCells - ofPlayed.traits.emptyCells;
    if (cellsLost >= 2)
        return {Cause::CrowdsBoard, {}, cellsLost};
    if (ofPlayed.traits.disorder > 1.25 * ofBetter.traits.disorder + 50)
        return {Cause::BreaksOrder, {}, 0};
    if (const std::optional<Reason> reason = mergeMissed(ofPlayed, ofBetter, tileTwo))
        return *reason;
    if (cellsLost == 1)
        return {Cause::CrowdsBoard, {}, cellsLost};
    return {};
}

} // namespace twenty48::coach
