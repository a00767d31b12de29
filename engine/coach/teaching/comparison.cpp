#include "engine/coach/teaching/comparison.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/search/survival.h"
#include "engine/move.h"

#include <cmath>

namespace twenty48::coach {
namespace {

using Kind = Flaw::Kind;

/// Never 0 or 100 for what is only nearly so.
int percentOf(double chance)
{
    constexpr double tolerance = 1e-6;
    if (chance < tolerance || chance > 1 - tolerance)
        return chance < tolerance ? 0 : 100;
    return std::clamp(static_cast<int>(std::lround(100 * chance)), 1, 99);
}

} // namespace

Comparison::Comparison(const Rules& rules, const Board& before, Direction played, Direction better)
    : m_rules(rules),
      m_before(before),
      m_move(played),
      m_played(before, played),
      m_better(before, better),
      m_anchor(anchorOf(before)),
      m_top(before.topTile())
{
    // Where the better move gives up the corner too, the corner is not the point.
    if (m_anchor && m_better.board()[m_anchor->corner] < m_top)
        m_anchor.reset();
}

Comparison::Finding Comparison::riskOfEnd() const
{
    const auto risk = [&](const Afterstate& after) {
        return after.board().emptyCount() > m_rules.spawnCount ? 0 : percentOf(after.chanceThat(m_rules, isStuck));
    };
    const int played = risk(m_played);
    const int better = played > 0 ? risk(m_better) : 0;
    if (played <= better)
        return {};
    return Flaw{played == 100 ? Kind::EndsGame : Kind::RisksEnd, {}, {}, played, better};
}

Comparison::Finding Comparison::riskOfEndSoon(int leastPercent) const
{
    const int played = percentOf(1 - survivalChance(m_played.board(), m_rules));
    const int better = played >= leastPercent ? percentOf(1 - survivalChance(m_better.board(), m_rules)) : 0;
    return played - better >= leastPercent ? Finding({Kind::RisksEndSoon, {}, {}, played, better}) : Finding();
}

Comparison::Finding Comparison::anchorGivenAway() const
{
    if (!m_anchor)
        return {};
    Flaw lift{Kind::LiftsRow};
    for (const Cell cell : m_anchor->row) {
        if (m_move == opposite(m_anchor->down) && isLarge(m_before[cell]) && m_played.targetOf(cell) != cell) {
            lift.tiles.push_back(m_before[cell]);
            lift.cells.push_back(cell);
        }
    }
    if (std::ranges::any_of(lift.cells, [&](Cell cell) { return cell != m_anchor->corner; }))
        return lift;
    if (m_played.board()[m_anchor->corner] < m_top)
        return Flaw{Kind::LeavesCorner, {m_top}, {m_anchor->corner}};
    return {};
}

Comparison::Finding Comparison::anchorAtRisk() const
{
    if (!m_anchor)
        return {};
    const auto losesCorner = [&](const Board& board) {
        return !isStuck(board) && std::ranges::none_of(allDirections, [&](Direction move) {
            const Slid slid = slide(board, move);
            return slid.moved && slid.board[m_anchor->corner] >= m_top;
        });
    };
    const auto mustLift = [&](const Board& board) {
        return std::ranges::all_of(
            allDirections, [&](Direction move) { return canMove(board, move) == (move == opposite(m_anchor->down)); });
    };
    if (Finding risk = riskThat(losesCorner, {Kind::RisksCorner, {m_top}, {m_anchor->corner}}))
        return risk;
    return riskThat(mustLift, {Kind::RisksLift, {}, m_played.sourcesOf(m_anchor->row)});
}

Comparison::Finding Comparison::cornerMissed() const
{
    if (m_top < leastAnchorTile || topIsInCorner(m_before) || topIsInCorner(m_played.board()))
        return {};
    const std::optional<Anchor> anchor = anchorOf(m_better.board());
    return anchor ? Finding(about(Kind::MissesCorner, m_better, {anchor->corner})) : Finding();
}

Comparison::Finding Comparison::rowLeftOpen() const
{
    if (!m_anchor || !isLocked(m_better.board(), m_anchor->row) || isLocked(m_played.board(), m_anchor->row))
        return {};
    return Flaw{Kind::OpensRow, {}, m_anchor->row};
}

Comparison::Finding Comparison::mergeMissed(Tile least) const
{
    if (largestMade(m_better) <= std::max(largestMade(m_played), least))
        return {};
    const std::vector<Cell> halves = m_better.sourcesOf({m_better.merges().front().at});
    return Flaw{Kind::MissesMerge, {m_before[halves.front()]}, halves};
}

Comparison::Finding Comparison::pairMissed(Tile least) const
{
    const Afterstate::Group pair = m_better.largestPair();
    const Afterstate::Group rival = m_played.largestPair();
    if (pair.empty())
        return {};
    const Tile tile = m_better.board()[pair.front()];
    if (tile < std::max(least, largestMade(m_played)) || (!rival.empty() && m_played.board()[rival[0]] >= tile))
        return {};
    return Flaw{Kind::BreaksPair, {tile}, m_better.sourcesOf(pair)};
}

Comparison::Finding Comparison::tileTrapped() const
{
    const std::vector<Cell> trapped = m_played.trapped();
    const std::vector<Cell> anyway = m_better.trapped();
    if (trapped.size() <= anyway.size())
        return {};
    const auto isNew = [&](Cell cell) {
        return std::ranges::count(anyway, m_better.targetOf(m_played.sourcesOf({cell}).front())) == 0;
    };
    const auto found = std::ranges::find_if(trapped, isNew);
    return found == trapped.end() ? Finding() : about(Kind::TrapsTile, m_played, {*found});
}

Comparison::Finding Comparison::tileWedged(Tile leastWall) const
{
    const std::vector<Afterstate::Group> wedges = m_played.wedged(leastWall);
    const std::vector<Afterstate::Group> anyway = m_better.wedged(leastWall);
    if (wedges.size() <= anyway.size())
        return {};
    for (const Afterstate::Group& wedge : wedges) {
        const Cell otherwise = m_better.targetOf(m_played.sourcesOf({wedge.front()}).front());
        if (std::ranges::count(anyway, otherwise, [](const auto& group) { return group.front(); }) == 0)
            return about(Kind::WedgesTile, m_played, wedge);
    }
    return {};
}

Comparison::Finding Comparison::chainSplit(Tile least) const
{
    for (int rank = m_top.rank(); rank >= least.rank(); --rank) {
        const Tile tile = Tile::fromRank(rank);
        const Afterstate::Group link = m_better.linkOf(tile);
        const bool playedHasIt = !m_played.linkOf(tile).empty();
        // The played move has a larger link of its own, or has merged this one away.
        if ((playedHasIt && link.empty()) || largestMade(m_played) > std::max(tile, largestMade(m_better)))
            return {};
        if (!playedHasIt && !link.empty())
            return about(Kind::SplitsChain, m_better, link);
    }
    return {};
}

Comparison::Finding Comparison::twinsParted(Tile least) const
{
    for (int rank = m_top.rank(); rank >= least.rank(); --rank) {
        const Afterstate::Group closer = m_better.closestTwins(Tile::fromRank(rank));
        const Afterstate::Group apart = m_played.closestTwins(Tile::fromRank(rank));
        if (closer.empty() || apart.empty())
            continue;
        if (const int gain = stepsBetween(apart[0], apart[1]) - stepsBetween(closer[0], closer[1]); gain != 0)
            return gain > 0 ? about(Kind::PartsTwins, m_better, closer) : Finding();
    }
    return {};
}

Comparison::Finding Comparison::wallLeft() const
{
    const Size size = m_before.size();
    const auto isOnEdge = [&](Cell cell) { return cell.row % (size.rows - 1) * (cell.col % (size.cols - 1)) == 0; };
    const Cell top = topCell();
    if (m_top < leastAnchorTile || isOnEdge(m_played.targetOf(top)) || !isOnEdge(m_better.targetOf(top)))
        return {};
    return Flaw{Kind::LeavesWall, {m_top}, {top}};
}

Comparison::Finding Comparison::tileStrayed(Tile least) const
{
    const Cell top = topCell();
    Finding largest;
    for (int index = 0; index < m_before.size().cellCount(); ++index) {
        const Cell cell = m_before.size().cellAt(index);
        const auto stepsIn = [&](const Afterstate& after) {
            return stepsBetween(after.targetOf(cell), after.targetOf(top));
        };
        const Tile bar = largest ? largest->tiles.front().doubled() : least;
        if (m_before[cell] >= bar && m_before[cell] < m_top && stepsIn(m_played) > stepsIn(m_better))
            largest = Flaw{Kind::StraysTile, {m_before[cell], m_top}, {cell, top}};
    }
    return largest;
}

Comparison::Finding Comparison::fewerPairs() const
{
    const Flaw flaw{Kind::FewerPairs, {}, {}, traitsOf(m_played.board()).pairs, traitsOf(m_better.board()).pairs};
    return flaw.amount < flaw.betterAmount ? flaw : Finding();
}

Comparison::Finding Comparison::crowdingLater(int leastTenths) const
{
    const auto tenths = [&](const Afterstate& after) {
        return static_cast<int>(std::lround(10 * after.roomAhead(m_rules)));
    };
    const Flaw flaw{Kind::CrowdsLater, {}, {}, tenths(m_played), tenths(m_better)};
    return flaw.betterAmount - flaw.amount >= leastTenths ? flaw : Finding();
}

Comparison::Finding Comparison::crowding(int leastCells) const
{
    const int cellsLost = m_better.board().emptyCount() - m_played.board().emptyCount();
    if (cellsLost < leastCells)
        return {};
    Afterstate::Group merged;
    for (const Merge& merge : m_better.merges())
        merged.push_back(merge.at);
    return Flaw{Kind::CrowdsBoard, {}, m_better.sourcesOf(merged), cellsLost};
}

Comparison::Finding Comparison::disorder() const
{
    if (traitsOf(m_played.board()).disorder <= 1.1 * traitsOf(m_better.board()).disorder + 10)
        return {};
    std::optional<Cell> largest;
    for (int index = 0; index < m_before.size().cellCount(); ++index) {
        const Cell cell = m_before.size().cellAt(index);
        if (m_played.targetOf(cell) != m_better.targetOf(cell) && (!largest || m_before[cell] > m_before[*largest]))
            largest = cell;
    }
    return largest ? Finding({Kind::BreaksOrder, {m_before[*largest]}, {*largest}}) : Finding();
}

Tile Comparison::largestMade(const Afterstate& after)
{
    return after.merges().empty() ? Tile() : after.merges()[0].tile;
}

Cell Comparison::topCell() const
{
    const std::span<const Tile> tiles = m_before.tiles();
    return m_before.size().cellAt(static_cast<int>(std::ranges::max_element(tiles) - tiles.begin()));
}

Flaw Comparison::about(Kind kind, const Afterstate& after, const Afterstate::Group& cells)
{
    Flaw flaw{kind, {}, after.sourcesOf(cells)};
    for (const Cell cell : cells)
        flaw.tiles.push_back(after.board()[cell]);
    return flaw;
}

Comparison::Finding Comparison::riskThat(const std::function<bool(const Board&)>& happens, Flaw flaw) const
{
    flaw.amount = percentOf(m_played.chanceThat(m_rules, happens));
    flaw.betterAmount = flaw.amount > 0 ? percentOf(m_better.chanceThat(m_rules, happens)) : 0;
    return flaw.amount > flaw.betterAmount ? Finding(std::move(flaw)) : Finding();
}

} // namespace twenty48::coach
