#include "engine/coach/review/flaw.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/search/board_search.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

using Kind = Flaw::Kind;
using Finding = std::optional<Flaw>;

/// Never 0 or 100 for what is only nearly so.
int percentOf(double chance)
{
    constexpr double tolerance = 1e-6;
    if (chance < tolerance || chance > 1 - tolerance)
        return chance < tolerance ? 0 : 100;
    return std::clamp(static_cast<int>(std::lround(100 * chance)), 1, 99);
}

/// Two moves from one board. Each question finds one kind of flaw in the played one, or nothing.
class Comparison {
public:
    /// Both moves are legal. `rules` and `before` outlive it.
    Comparison(const Rules& rules, const Board& before, Direction played, Direction better)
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

    Finding riskOfEnd() const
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

    Finding riskOfEndSoon(int leastPercent) const
    {
        const int played = percentOf(1 - survivalChance(m_played.board(), m_rules));
        const int better = played >= leastPercent ? percentOf(1 - survivalChance(m_better.board(), m_rules)) : 0;
        return played - better >= leastPercent ? Finding({Kind::RisksEndSoon, {}, {}, played, better}) : Finding();
    }

    Finding anchorGivenAway() const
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

    Finding anchorAtRisk() const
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
            return std::ranges::all_of(allDirections, [&](Direction move) {
                return canMove(board, move) == (move == opposite(m_anchor->down));
            });
        };
        if (Finding risk = riskThat(losesCorner, {Kind::RisksCorner, {m_top}, {m_anchor->corner}}))
            return risk;
        return riskThat(mustLift, {Kind::RisksLift, {}, m_anchor->row});
    }

    Finding cornerMissed() const
    {
        if (m_top < leastAnchorTile || topIsInCorner(m_before) || topIsInCorner(m_played.board()))
            return {};
        const std::optional<Anchor> anchor = anchorOf(m_better.board());
        return anchor ? Finding(about(Kind::MissesCorner, m_better, {anchor->corner})) : Finding();
    }

    Finding rowLeftOpen() const
    {
        if (!m_anchor || !isLocked(m_better.board(), m_anchor->row) || isLocked(m_played.board(), m_anchor->row))
            return {};
        return Flaw{Kind::OpensRow, {}, m_anchor->row};
    }

    /// Of two tiles of `least` or more.
    Finding mergeMissed(Tile least) const
    {
        if (largestMade(m_better) <= std::max(largestMade(m_played), least))
            return {};
        const std::vector<Cell> halves = m_better.sourcesOf({m_better.merges().front().at});
        return Flaw{Kind::MissesMerge, {m_before[halves.front()]}, halves};
    }

    Finding pairMissed(Tile least) const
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

    Finding tileTrapped() const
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

    Finding tileWedged(Tile leastWall) const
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

    Finding chainSplit(Tile least) const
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

    bool leavesFewerLinks(Tile least) const
    {
        return m_played.linkCount(least) < m_better.linkCount(least) && largestMade(m_played) <= largestMade(m_better);
    }

    Finding twinsParted(Tile least) const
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

    Finding wallLeft() const
    {
        const Size size = m_before.size();
        const auto isOnEdge = [&](Cell cell) { return cell.row % (size.rows - 1) * (cell.col % (size.cols - 1)) == 0; };
        const Cell top = topCell();
        if (m_top < leastAnchorTile || isOnEdge(m_played.targetOf(top)) || !isOnEdge(m_better.targetOf(top)))
            return {};
        return Flaw{Kind::LeavesWall, {m_top}, {top}};
    }

    Finding crowdingLater(int leastTenths) const
    {
        const auto tenths = [&](const Afterstate& after) {
            return static_cast<int>(std::lround(10 * after.roomAhead(m_rules)));
        };
        const Flaw flaw{Kind::CrowdsLater, {}, {}, tenths(m_played), tenths(m_better)};
        return flaw.betterAmount - flaw.amount >= leastTenths ? flaw : Finding();
    }

    Finding crowding(int leastCells) const
    {
        const int cellsLost = m_better.board().emptyCount() - m_played.board().emptyCount();
        if (cellsLost < leastCells)
            return {};
        Afterstate::Group merged;
        for (const Merge& merge : m_better.merges())
            merged.push_back(merge.at);
        return Flaw{Kind::CrowdsBoard, {}, m_better.sourcesOf(merged), cellsLost};
    }

    Finding disorder() const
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

private:
    static Tile largestMade(const Afterstate& after)
    {
        return after.merges().empty() ? Tile() : after.merges()[0].tile;
    }

    Cell topCell() const
    {
        const std::span<const Tile> tiles = m_before.tiles();
        return m_before.size().cellAt(static_cast<int>(std::ranges::max_element(tiles) - tiles.begin()));
    }

    /// Worth keeping in the anchor row, beside this top tile.
    bool isLarge(Tile tile) const { return tile.rank() >= std::clamp(m_top.rank() - 3, 3, 4); }

    static Flaw about(Kind kind, const Afterstate& after, const Afterstate::Group& cells)
    {
        Flaw flaw{kind, {}, after.sourcesOf(cells)};
        for (const Cell cell : cells)
            flaw.tiles.push_back(after.board()[cell]);
        return flaw;
    }

    Finding riskThat(const std::function<bool(const Board&)>& happens, Flaw flaw) const
    {
        flaw.amount = percentOf(m_played.chanceThat(m_rules, happens));
        flaw.betterAmount = flaw.amount > 0 ? percentOf(m_better.chanceThat(m_rules, happens)) : 0;
        return flaw.amount > flaw.betterAmount ? Finding(std::move(flaw)) : Finding();
    }

    const Rules& m_rules;
    const Board& m_before;
    Direction m_move;
    Afterstate m_played;
    Afterstate m_better;
    std::optional<Anchor> m_anchor;
    Tile m_top;
};

constexpr Tile eight = Tile::fromRank(3);
constexpr Tile sixteen = Tile::fromRank(4);

} // namespace

bool Flaw::showsOnTheBoard() const
{
    constexpr std::array subtle{Kind::PartsTwins, Kind::LeavesWall, Kind::CrowdsLater, Kind::BreaksOrder,
                                Kind::WorseLater};
    return std::ranges::count(subtle, kind) == 0;
}

std::optional<Habit> Flaw::habit() const
{
    // A difference among the smallest tiles describes a move, but is seldom why it was worse.
    const auto ifPlain = [](Habit habit, bool plain) { return plain ? std::optional(habit) : std::nullopt; };
    switch (kind) {
    case Kind::EndsGame:
    case Kind::RisksEnd:
    case Kind::RisksEndSoon:
        return Habit::RisksEnd;
    case Kind::LeavesCorner:
    case Kind::RisksCorner:
        return Habit::LeavesCorner;
    case Kind::LiftsRow:
    case Kind::RisksLift:
        return Habit::LiftsAnchorRow;
    case Kind::MissesCorner:
        return Habit::NoCorner;
    case Kind::MissesMerge:
        return ifPlain(Habit::MissesMerge, tiles.front() >= eight);
    case Kind::CrowdsBoard:
        return ifPlain(Habit::MissesMerge, amount > 1);
    case Kind::TrapsTile:
    case Kind::WedgesTile:
        return Habit::TrapsTile;
    case Kind::BreaksPair:
    case Kind::SplitsChain:
        return ifPlain(Habit::BreaksChain, tiles.front() >= sixteen);
    default:
        break;
    }
    return std::nullopt;
}

Flaw flawOf(const Rules& rules, const Board& before, Direction played, Direction better)
{
    if (!canMove(before, played) || !canMove(before, better))
        return {};
    using Question = Finding (*)(const Comparison&);
    // The gravest first. Most are asked twice: of large tiles early, and of any tiles when nothing else shows.
    constexpr std::array<Question, 24> questions{
        [](const Comparison& moves) { return moves.riskOfEnd(); },
        [](const Comparison& moves) { return moves.anchorGivenAway(); },
        [](const Comparison& moves) { return moves.riskOfEndSoon(10); },
        [](const Comparison& moves) { return moves.anchorAtRisk(); },
        [](const Comparison& moves) { return moves.mergeMissed(leastAnchorTile); },
        [](const Comparison& moves) { return moves.tileTrapped(); },
        [](const Comparison& moves) { return moves.cornerMissed(); },
        [](const Comparison& moves) { return moves.mergeMissed(sixteen); },
        [](const Comparison& moves) { return moves.crowding(2); },
        [](const Comparison& moves) { return moves.mergeMissed(eight); },
        [](const Comparison& moves) { return moves.tileWedged(sixteen); },
        [](const Comparison& moves) { return moves.pairMissed(sixteen); },
        [](const Comparison& moves) { return moves.chainSplit(sixteen); },
        [](const Comparison& moves) { return moves.rowLeftOpen(); },
        [](const Comparison& moves) { return moves.wallLeft(); },
        [](const Comparison& moves) { return moves.twinsParted(sixteen); },
        [](const Comparison& moves) { return moves.mergeMissed(tileTwo); },
        [](const Comparison& moves) { return moves.crowding(1); },
        [](const Comparison& moves) { return moves.riskOfEndSoon(2); },
        [](const Comparison& moves) { return moves.pairMissed(tileTwo); },
        [](const Comparison& moves) { return moves.disorder(); },
        [](const Comparison& moves) { return moves.crowdingLater(2); },
        [](const Comparison& moves) { return moves.twinsParted(tileTwo); },
        [](const Comparison& moves) { return moves.chainSplit(tileTwo); },
    };
    const Comparison moves(rules, before, played, better);
    for (const Question question : questions) {
        if (Finding finding = question(moves))
            return std::move(*finding);
    }
    return {};
}

HabitSet habitsShown(const Rules& rules, const Board& before, Direction played, Direction better)
{
    const Comparison moves(rules, before, played, better);
    HabitSet habits;
    const auto note = [&](std::initializer_list<Finding> findings) {
        for (const Finding& finding : findings) {
            if (const std::optional<Habit> habit = finding ? finding->habit() : std::nullopt)
                habits.set(indexOf(*habit));
        }
    };
    note({moves.riskOfEnd(), moves.riskOfEndSoon(5), moves.anchorGivenAway(), moves.cornerMissed()});
    if (habits.none() && !topIsInCorner(before) && before.topTile() >= leastAnchorTile)
        habits.set(indexOf(Habit::NoCorner));
    if (habits.any())
        return habits;
    note({moves.anchorAtRisk(), moves.mergeMissed(eight), moves.crowding(2)});
    if (habits.any())
        return habits;
    note({moves.tileTrapped(), moves.tileWedged(sixteen)});
    habits.set(indexOf(Habit::BreaksChain), moves.leavesFewerLinks(sixteen));
    return habits;
}

std::optional<Merit> meritOf(const Rules& rules, const Board& board, Direction best, const MoveValues& ranking)
{
    std::vector<Direction> others;
    std::ranges::copy_if(allDirections, std::back_inserter(others),
                         [&](Direction move) { return move != best && canMove(board, move); });
    const auto losesCorner = [&](Direction move) { return !keepsCorner(board, move); };
    const bool costsCorner = losesCorner(best) && !std::ranges::all_of(others, losesCorner);
    if (costsCorner)
        std::erase_if(others, losesCorner);
    std::ranges::stable_sort(others, std::greater(), [&](Direction move) { return ranking[indexOf(move)]; });

    const auto plainness = [](const Flaw& flaw) {
        return flaw.showsOnTheBoard() ? 2 : flaw.kind == Kind::WorseLater ? 0 : 1;
    };
    std::optional<Merit> merit;
    for (const Direction move : others) {
        if (Flaw flaw = flawOf(rules, board, move, best); !merit || plainness(flaw) > plainness(merit->avoided))
            merit = {std::move(flaw), costsCorner};
    }
    return merit;
}

} // namespace twenty48::coach
