#include "engine/formats/board_grid.h"

#include "engine/formats/board_edges.h"
#include "engine/formats/notes.h"

#include <algorithm>
#include <utility>

namespace twenty48::formats {
namespace {

using GridCell = std::optional<BoardToken>;

bool holdsCells(const BoardLine& line)
{
    return line.role != BoardLine::Role::Prose && line.role != BoardLine::Role::Ruled;
}

template <typename Predicate>
std::size_t countCells(const BoardGrid& grid, Predicate predicate)
{
    std::size_t count = 0;
    for (const GridRow& row : grid.rows)
        count += row.isHollow() ? 0 : static_cast<std::size_t>(std::ranges::count_if(row.cells, predicate));
    return count;
}

bool holdsOnlyTiles(const BoardGrid& grid)
{
    return countCells(grid, [](const GridCell& cell) { return cell && !cell->tile; }) == 0;
}

/// Finds what divides cells, if it is more than spaces. A sign that has several cells between it and the next
/// divides rows instead, when all are on one line: "2 2; 0 4".
BoardGrid divided(LineSpan lines)
{
    BoardGrid grid;
    std::vector<std::pair<GridRow, TokenSpan>> rows;
    for (const BoardLine& line : lines) {
        grid.bandCount += line.role == BoardLine::Role::Ruled ? 1 : 0;
        if (holdsCells(line))
            rows.push_back({{&line, {}, {}, grid.bandCount}, line.tokens});
    }
    for (const char separator : cellSeparators) {
        if (std::ranges::none_of(rows, [&](const auto& row) { return countSeparators(row.second, separator) > 0; }))
            continue;
        if (std::ranges::all_of(rows, [&](const auto& row) { return dividesCells(row.second, separator); })) {
            grid.separator = separator;
            break;
        }
        if (rows.size() > 1)
            continue;
        const auto [row, tokens] = std::exchange(rows, {}).front();
        for (const TokenSpan part : splitTokens(tokens, separator)) {
            if (!part.empty())
                rows.emplace_back(row, part);
        }
    }
    for (auto& [row, tokens] : rows) {
        row.start = tokens.front().source;
        for (const TokenSpan field : grid.separator ? splitTokens(tokens, *grid.separator) : std::vector{tokens}) {
            if (grid.separator && countItems(field) == 0)
                row.cells.emplace_back();
            std::ranges::copy_if(field, std::back_inserter(row.cells), &BoardToken::isItem);
        }
        if (!row.cells.empty())
            grid.rows.push_back(std::move(row));
    }
    return grid;
}

/// In "2 - 4 - 8", "||2||4||" and "|2| |4|" every second piece only divides cells, if none of the others is like it.
void dropDividers(BoardGrid& grid)
{
    const auto divides = [&](const GridCell& cell) { return grid.separator ? !cell : cell->source == "-"; };
    const auto patternOf = [&](const GridRow& row) {
        std::string pattern;
        for (const GridCell& cell : row.cells)
            pattern += divides(cell) ? ' ' : 'c';
        return pattern;
    };
    const std::string pattern = patternOf(grid.rows.front());
    const std::string_view inner = grid.hasBars() ? trimmed(pattern) : pattern;
    const bool alternates = inner.size() > 2 && trimmed(inner) == inner && countWords(inner) * 2 == inner.size() + 1;
    if ((grid.separator && !grid.hasBars()) || !alternates || grid.rows.size() < Size::minSide ||
        !std::ranges::all_of(grid.rows, [&](const GridRow& row) { return patternOf(row) == pattern; }))
        return;
    BoardGrid kept = grid;
    for (GridRow& row : kept.rows)
        std::erase_if(row.cells, divides);
    const bool writesOtherwise = kept.writesEmptyCells();
    const BoardTokens& tokens = grid.rows.front().line->tokens;
    const auto boundWideBlank = [](const BoardToken& one, const BoardToken& next) {
        return one.isBar() && next.isBar() && one.spacesAfter > 1;
    };
    if ((inner.size() == grid.rows.size() && !writesOtherwise) ||
        std::ranges::adjacent_find(tokens, boundWideBlank) != tokens.end())
        return; // A square as it stands, or padded as cells are.
    if (kept.width() == Size::minSide && !writesOtherwise && !(pattern.starts_with("  ") && pattern.ends_with("  ")))
        return; // One empty column is likely enough.
    kept.notes.push_back(notes::sizeFromCellCount(kept.rows.front().line->number, kept.size()));
    grid = std::move(kept);
}

enum class Labels : std::uint8_t { None, Letters, Numbers };

/// Whether the items count along, as "A B C", "0 1 2", "1 2 3" or "3 2 1".
Labels labelsIn(const BoardTokens& items)
{
    const auto counts = [&](auto valueOf, int first, int step) {
        return std::ranges::all_of(
            items, [&](const BoardToken& item) { return valueOf(item) == first + step * (&item - items.data()); });
    };
    const auto letter = [](const BoardToken& item) { return item.source.size() == 1 ? upperCase(item.source[0]) : 0; };
    const auto number = [](const BoardToken& item) {
        return item.asExponent && isDigit(item.source[0]) ? item.asExponent->rank() : -1;
    };
    if (items.size() >= 2 && counts(letter, 'A', 1))
        return Labels::Letters;
    const bool numbered =
        counts(number, 0, 1) || counts(number, 1, 1) || counts(number, static_cast<int>(items.size()), -1);
    return items.size() >= 3 && numbered ? Labels::Numbers : Labels::None;
}

/// Numbers that count along an edge are labels or exponents. `rest` is `whole` without them.
BoardGrid withOrWithoutLabels(BoardGrid whole, BoardGrid rest, BoardGrid::Doubt edge)
{
    const bool restIsTiles = holdsOnlyTiles(rest);
    const bool wholeIsUsualSize = whole.isSquare() || (whole.rows.size() == 3 && whole.width() == 4);
    if (restIsTiles && (!whole.holdsExponents() || (rest.isSquare() && !wholeIsUsualSize)))
        return rest;
    if (!whole.isSquare() && (restIsTiles || rest.isSquare()))
        whole.doubt = edge;
    return whole;
}

BoardGrid withoutFirstColumn(BoardGrid grid)
{
    for (GridRow& row : grid.rows) {
        row.cells.erase(row.cells.begin());
        grid.skippedLabels.push_back(row.line->number);
    }
    return grid;
}

/// Row numbers, row letters and a list's bullets. `headings` is the number of labels above the columns.
void dropRowLabels(BoardGrid& grid, std::size_t headings)
{
    BoardTokens firsts;
    for (const GridRow& row : grid.rows) {
        if (!row.cells.front() || row.cells.size() <= Size::minSide || row.line->list != 0)
            return;
        firsts.push_back(*row.cells.front());
    }
    const BoardGrid::Doubt edge{firsts.front().source, true};
    const Labels labels = labelsIn(firsts);
    if (labels == Labels::Letters || (labels == Labels::Numbers && headings + 1 == grid.width()))
        grid = withoutFirstColumn(grid);
    else if (labels == Labels::Numbers)
        grid = withOrWithoutLabels(grid, withoutFirstColumn(grid), edge);
    if (labels != Labels::None || grid.separator || grid.rows.front().line->sharesLine)
        return;

    const std::string_view sign = firsts.front().source;
    const auto isSign = [&](const GridCell& cell) { return cell && cell->source == sign; };
    if ((sign != "-" && sign != "*") || !std::ranges::all_of(firsts, isSign) ||
        countCells(grid, isSign) > firsts.size() || std::ranges::any_of(grid.rows, &GridRow::isHollow))
        return;
    BoardGrid rest = withoutFirstColumn(grid);
    if (rest.writesEmptyCells())
        grid = std::move(rest);
    else if (!grid.isSquare())
        grid.doubt = edge;
}

/// One row too long for any board, such as 16 numbers, is a square.
void foldSingleRow(BoardGrid& grid)
{
    for (int side = 3; side <= Size::maxSide && grid.rows.size() == 1; ++side) {
        if (std::ssize(grid.rows.front().cells) != std::ptrdiff_t{side} * side)
            continue;
        const GridRow flat = std::exchange(grid.rows, {}).front();
        for (auto first = flat.cells.begin(); first != flat.cells.end(); first += side)
            grid.rows.push_back({flat.line, flat.start, {first, first + side}});
        grid.notes.push_back(notes::sizeFromCellCount(flat.line->number, {side, side}));
    }
}

/// Two square boards side by side have a gap between them that is wider than any other in its row.
void dropBoardBeside(BoardGrid& grid)
{
    const std::size_t side = grid.rows.size();
    const auto isParted = [&](const GridRow& row) {
        if (row.cells.size() != 2 * side)
            return false;
        const auto gapBefore = [&](std::size_t col) {
            return row.cells[col]->source.begin() - row.cells[col - 1]->source.end();
        };
        for (std::size_t col = 1; col < row.cells.size(); ++col) {
            if (col != side && gapBefore(col) + 2 > gapBefore(side))
                return false;
        }
        return true;
    };
    if (grid.separator || side < 3 || !std::ranges::all_of(grid.rows, isParted))
        return;
    for (GridRow& row : grid.rows)
        row.cells.resize(side);
    grid.notes.push_back(notes::firstBoard(grid.rows.front().line->number));
}

BoardGrid gridUnder(LineSpan lines, Above above, std::size_t headings)
{
    BoardGrid grid = divided(lines);
    if (grid.rows.empty())
        return grid;
    dropDividers(grid);
    grid = withEdgesSettled(std::move(grid), above);
    if (grid.rows.empty())
        return grid;
    dropRowLabels(grid, headings);
    foldSingleRow(grid);
    dropBoardBeside(grid);
    return grid;
}

} // namespace

bool GridRow::isBlank() const
{
    return std::ranges::none_of(cells, [](const GridCell& cell) { return cell.has_value(); });
}

std::size_t BoardGrid::width() const
{
    if (rows.empty())
        return 0;
    const auto length = [](const GridRow& row) { return row.cells.size(); };
    if (rowsMayEndEarly())
        return length(*std::ranges::max_element(rows, {}, length));
    const auto rowsLike = [&](const GridRow& model) { return std::ranges::count(rows, length(model), length); };
    const auto sample = std::span(rows).first(std::min<std::size_t>(rows.size(), Size::maxSide));
    return length(*std::ranges::max_element(sample, {}, rowsLike));
}

bool BoardGrid::writesEmptyCells() const
{
    return countCells(*this, [](const GridCell& cell) { return cell && cell->isEmptyCell(); }) > 0;
}

bool BoardGrid::leavesCellsBlank() const
{
    return countCells(*this, [](const GridCell& cell) { return !cell; }) > 0;
}

bool BoardGrid::holdsExponents() const
{
    // No game builds a tile beyond its number of cells, and 32 is far likelier a tile than an exponent.
    const auto highest = static_cast<int>(std::min<std::size_t>(rows.size() * width() + 1, 31));
    const auto isNoExponent = [&](const GridCell& cell) {
        return cell && (!cell->asExponent || cell->asExponent->rank() > highest);
    };
    return countCells(*this, isNoExponent) == 0 &&
           countCells(*this, [](const GridCell& cell) { return cell && !cell->tile; }) > 1;
}

BoardGrid gridOf(LineSpan lines, Above above)
{
    BoardGrid whole = gridUnder(lines, above, 0);
    const auto head = std::ranges::find_if(lines, holdsCells);
    if (head == lines.end() || head->list != 0 || head->sharesLine)
        return whole;
    BoardTokens headings;
    std::ranges::copy_if(head->tokens, std::back_inserter(headings), &BoardToken::isItem);
    const Labels labels = labelsIn(headings);
    if (labels == Labels::None)
        return whole;

    const bool headHasBars = countSeparators(head->tokens, '|') > 0;
    BoardGrid rest =
        gridUnder({head + 1, lines.end()}, headHasBars ? Above::TableHead : Above::Nothing, headings.size());
    if (rest.rows.size() < Size::minSide || rest.width() != headings.size())
        return whole;
    rest.skippedLines.push_back(head->number);
    if (labels == Labels::Letters || !rest.skippedLabels.empty() || headHasBars != rest.hasBars())
        return rest;
    return withOrWithoutLabels(std::move(whole), std::move(rest), {head->source});
}

} // namespace twenty48::formats
