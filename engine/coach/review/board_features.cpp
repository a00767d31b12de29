#include "engine/coach/review/board_features.h"

#include "engine/coach/search/board_search.h"
#include "engine/move.h"

#include <algorithm>
#include <cstdlib>

namespace twenty48::coach {
namespace {

std::array<Cell, 4> cornersOf(Size size)
{
    return {{{size.rows - 1, 0}, {size.rows - 1, size.cols - 1}, {0, 0}, {0, size.cols - 1}}};
}

/// The two anchors that a corner can have: along its row, and along its column.
std::array<Anchor, 2> anchorsAt(Cell corner, Size size)
{
    const Direction vertical = corner.row == 0 ? Direction::Up : Direction::Down;
    const Direction horizontal = corner.col == 0 ? Direction::Left : Direction::Right;
    Anchor alongRow{corner, vertical, horizontal, {}};
    Anchor alongColumn{corner, horizontal, vertical, {}};
    for (int step = 0; step < size.cols; ++step)
        alongRow.row.push_back({corner.row, corner.col == 0 ? step : corner.col - step});
    for (int step = 0; step < size.rows; ++step)
        alongColumn.row.push_back({corner.row == 0 ? step : corner.row - step, corner.col});
    return {alongRow, alongColumn};
}

constexpr std::array<Cell, 2> axes{{{0, 1}, {1, 0}}};

Cell along(Cell cell, Cell axis, int steps)
{
    return {cell.row + steps * axis.row, cell.col + steps * axis.col};
}

std::array<Cell, 4> neighboursOf(Cell cell)
{
    return {along(cell, axes[0], -1), along(cell, axes[0], 1), along(cell, axes[1], -1), along(cell, axes[1], 1)};
}

std::vector<Cell> occupiedCells(const Board& board)
{
    std::vector<Cell> cells;
    for (int index = 0; index < board.size().cellCount(); ++index) {
        if (!board.tiles()[index].isEmpty())
            cells.push_back(board.size().cellAt(index));
    }
    return cells;
}

bool dwarfs(Tile large, Tile small)
{
    return large.rank() >= small.rank() + 2;
}

double roomAfter(int moves, const Board& afterstate, const Rules& rules)
{
    constexpr int sampledCells = 6;
    if (moves == 0)
        return afterstate.emptyCount();
    const Evaluator roomLater = [&](const Board& next) { return roomAfter(moves - 1, next, rules); };
    return meanOverNewTiles(
        afterstate, rules, [&](const Board& board) { return bestSlideValue(board, roomLater); }, sampledCells);
}

} // namespace

Direction opposite(Direction direction)
{
    constexpr std::array opposites{Direction::Right, Direction::Left, Direction::Down, Direction::Up};
    return opposites[indexOf(direction)];
}

bool topIsInCorner(const Board& board)
{
    const Tile top = board.topTile();
    return std::ranges::any_of(cornersOf(board.size()), [&](Cell corner) { return board[corner] == top; });
}

std::optional<Anchor> anchorOf(const Board& board)
{
    const Tile top = board.topTile();
    std::optional<Anchor> heaviest;
    double most = 0;
    for (const Cell corner : cornersOf(board.size())) {
        if (top < leastAnchorTile || board[corner] != top)
            continue;
        for (Anchor& anchor : anchorsAt(corner, board.size())) {
            // The top tile is left out, since beside a huge one the others would round to nothing.
            double weight = 0;
            for (const Cell cell : anchor.row)
                weight += cell == corner ? 0 : static_cast<double>(board[cell].value());
            if (!heaviest || weight > most) {
                heaviest = std::move(anchor);
                most = weight;
            }
        }
    }
    return heaviest;
}

bool keepsCorner(const Board& board, Direction move)
{
    const std::optional<Anchor> anchor = anchorOf(board);
    return !anchor || slide(board, move).board[anchor->corner] >= board.topTile();
}

bool isLocked(const Board& board, const std::vector<Cell>& row)
{
    const auto areEqual = [&](Cell one, Cell next) { return board[one].mergesWith(board[next]); };
    return std::ranges::none_of(row, [&](Cell cell) { return board[cell].isEmpty(); }) &&
           std::ranges::adjacent_find(row, areEqual) == row.end();
}

int stepsBetween(Cell one, Cell other)
{
    return std::abs(one.row - other.row) + std::abs(one.col - other.col);
}

Afterstate::Afterstate(const Board& before, Direction move)
{
    Transitions transitions;
    m_board = slide(before, move, Scoring::Sum, &transitions).board;
    for (const Cell cell : occupiedCells(before))
        m_targets[before.size().indexOf(cell)] = cell;
    for (const Transition& transition : transitions) {
        if (const auto* slid = std::get_if<Slide>(&transition))
            m_targets[before.size().indexOf(slid->from)] = slid->to;
        else if (const auto* merge = std::get_if<Merge>(&transition))
            m_merges.push_back(*merge);
    }
    std::ranges::stable_sort(m_merges, std::greater(), &Merge::tile);
}

std::vector<Cell> Afterstate::sourcesOf(const Group& cells) const
{
    std::vector<Cell> sources;
    for (int index = 0; index < m_board.size().cellCount(); ++index) {
        if (m_targets[index] && std::ranges::count(cells, *m_targets[index]) > 0)
            sources.push_back(m_board.size().cellAt(index));
    }
    return sources;
}

Afterstate::Group Afterstate::largestPair() const
{
    Group pair;
    for (const Cell cell : occupiedCells(m_board)) {
        for (const Cell axis : axes) {
            Cell next = along(cell, axis, 1);
            while (m_board.size().contains(next) && m_board[next].isEmpty())
                next = along(next, axis, 1);
            const bool merges = m_board.size().contains(next) && m_board[cell].mergesWith(m_board[next]);
            if (merges && (pair.empty() || m_board[cell] > m_board[pair.front()]))
                pair = {cell, next};
        }
    }
    return pair;
}

std::vector<Cell> Afterstate::trapped() const
{
    std::vector<Cell> cells = occupiedCells(m_board);
    std::erase_if(cells, [&](Cell cell) {
        return std::ranges::any_of(neighboursOf(cell), [&](Cell other) {
            return m_board.size().contains(other) && !dwarfs(m_board[other], m_board[cell]);
        });
    });
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return m_board[cell]; });
    return cells;
}

std::vector<Afterstate::Group> Afterstate::wedged(Tile leastWall) const
{
    std::vector<Group> wedges;
    for (const Cell cell : occupiedCells(m_board)) {
        const auto isWall = [&](Cell other) {
            return m_board.size().contains(other) && m_board[other] >= leastWall &&
                   dwarfs(m_board[other], m_board[cell]);
        };
        for (const Cell axis : axes) {
            if (isWall(along(cell, axis, -1)) && isWall(along(cell, axis, 1)))
                wedges.push_back({cell, along(cell, axis, -1), along(cell, axis, 1)});
        }
    }
    return wedges;
}

Afterstate::Group Afterstate::linkOf(Tile tile) const
{
    for (int index = 0; index < m_board.size().cellCount(); ++index) {
        if (m_board.tiles()[index] != tile)
            continue;
        const Cell cell = m_board.size().cellAt(index);
        for (const Cell other : neighboursOf(cell)) {
            if (m_board.size().contains(other) && m_board[other].rank() == tile.rank() + 1)
                return {cell, other};
        }
    }
    return {};
}

int Afterstate::linkCount(Tile least) const
{
    int links = 0;
    for (const Cell cell : occupiedCells(m_board)) {
        for (const Cell axis : axes) {
            const Cell next = along(cell, axis, 1);
            if (m_board.size().contains(next) && std::min(m_board[cell], m_board[next]) >= least)
                links += std::abs(m_board[cell].rank() - m_board[next].rank()) <= 1 ? 1 : 0;
        }
    }
    return links;
}

Afterstate::Group Afterstate::closestTwins(Tile tile) const
{
    std::vector<Cell> cells = occupiedCells(m_board);
    std::erase_if(cells, [&](Cell cell) { return m_board[cell] != tile; });
    Group twins;
    for (const Cell one : cells) {
        for (const Cell other : cells) {
            if (one < other && (twins.empty() || stepsBetween(one, other) < stepsBetween(twins[0], twins[1])))
                twins = {one, other};
        }
    }
    return twins;
}

double Afterstate::roomAhead(const Rules& rules) const
{
    return roomAfter(2, m_board, rules);
}

double Afterstate::chanceThat(const Rules& rules, const std::function<bool(const Board&)>& happens) const
{
    // One new tile is counted exactly; several are sampled closely enough for a whole percentage.
    return meanOverNewTiles(m_board, rules, happens, rules.spawnCount == 1 ? Size::maxCells : 1000);
}

} // namespace twenty48::coach
