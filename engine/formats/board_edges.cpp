#include "engine/formats/board_edges.h"

#include "engine/formats/board_hollows.h"
#include "engine/formats/notes.h"

#include <algorithm>
#include <utility>

namespace twenty48::formats {
namespace {

/// From this side on, a square is far likelier than a board with one more column. 3x4 is played often.
constexpr std::size_t classicSide = 4;

struct Edges {
    bool left = false;
    bool right = false;
};

bool startsBlank(const GridRow& row)
{
    return row.cells.size() > 1 && !row.cells.front();
}

bool endsBlank(const GridRow& row)
{
    return row.cells.size() > 1 && !row.cells.back();
}

Edges blankEdges(const BoardGrid& grid)
{
    return {std::ranges::all_of(grid.rows, startsBlank), std::ranges::all_of(grid.rows, endsBlank)};
}

/// Whether the spaces beyond the outer bars are as wide as the cell next to them, as padding makes a blank cell.
Edges paddedEdges(const BoardGrid& grid)
{
    Edges padded = blankEdges(grid);
    for (const GridRow& row : grid.rows) {
        BoardTokens bars;
        std::ranges::copy_if(row.line->tokens, std::back_inserter(bars), &BoardToken::isBar);
        if (bars.size() < 2)
            return {};
        const auto isAsWide = [](std::ptrdiff_t spaces, const BoardToken& bar, const BoardToken& next) {
            const std::ptrdiff_t width = next.source.begin() - bar.source.end();
            return spaces > 0 && (spaces == width || (spaces > 2 && spaces + 1 == width));
        };
        // The ends of a text are often trimmed.
        if (&row != &grid.rows.front())
            padded.left &= isAsWide(bars.front().spacesBefore, bars[0], bars[1]);
        if (&row != &grid.rows.back())
            padded.right &= isAsWide(bars.back().spacesAfter, bars.end()[-2], bars.back());
    }
    return grid.rows.size() > 1 ? padded : Edges();
}

/// The reading in which the blank fields along `dropped` are no cells.
BoardGrid without(Edges dropped, BoardGrid grid, Above above)
{
    for (GridRow& row : grid.rows) {
        if ((!dropped.left || startsBlank(row)) && (!dropped.right || endsBlank(row)) &&
            (row.cells.size() > 2 || dropped.left != dropped.right))
            row.cells = {row.cells.begin() + (dropped.left ? 1 : 0), row.cells.end() - (dropped.right ? 1 : 0)};
    }
    grid.isFramed = dropped.left && dropped.right;
    settleHollowRows(grid, above);
    return grid;
}

bool isSureSquare(const BoardGrid& grid)
{
    return grid.isSquare() && !grid.doubt;
}

/// A row of dashes among full ones shows how the writer spells an empty cell.
bool writesOnlyEmptyRows(const BoardGrid& grid)
{
    return std::ranges::any_of(grid.rows, &GridRow::isStrokes) && !grid.leavesCellsBlank();
}

BoardGrid withSizeTold(BoardGrid grid)
{
    if (grid.rows.size() > 1)
        grid.notes.push_back(notes::sizeFromCellCount(grid.rows.front().line->number, grid.size()));
    return grid;
}

BoardGrid withMarginsTold(BoardGrid grid)
{
    if (!grid.rows.empty() && std::ranges::count(grid.notes, Note::Kind::Margins, &Note::kind) == 0)
        grid.notes.push_back(notes::skippedMargins(grid.rows.front().line->number));
    return grid;
}

/// Bars down both sides are a frame, unless there is room for cells beyond them.
BoardGrid betweenTwoBars(const BoardGrid& grid, Above above)
{
    BoardGrid framed = without({true, true}, grid, above);
    if (framed.writesEmptyCells())
        return framed;
    const Edges padded = paddedEdges(grid);
    BoardGrid whole = without({}, grid, above);
    if ((padded.right && isSureSquare(whole)) || (framed.width() < Size::minSide && whole.rows.size() > 1))
        return withSizeTold(std::move(whole));
    if (padded.right && padded.left && !isSureSquare(framed)) {
        // One side may still be a frame: that of a game which prints a bar before each cell, and indents.
        BoardGrid half = without({.left = true}, grid, above);
        return withSizeTold(isSureSquare(half) ? std::move(half) : std::move(whole));
    }
    if (padded.right && !isSureSquare(framed))
        return withSizeTold(without({.left = true}, grid, above));
    return framed.isSquare() && !padded.right ? framed : withSizeTold(std::move(framed));
}

/// Some games print a bar after each cell, or before each.
BoardGrid besideOneBar(const BoardGrid& grid, Edges blank, Above above)
{
    BoardGrid trimmed = without(blank, grid, above);
    BoardGrid whole = without({}, grid, above);
    if (trimmed.width() < Size::minSide)
        return withSizeTold(std::move(whole));
    const bool setsOffLabels =
        blank.left && grid.rows.front().line->hasLabel && !(isSureSquare(whole) && trimmed.leavesCellsBlank());
    if (trimmed.writesEmptyCells() || writesOnlyEmptyRows(trimmed) || setsOffLabels)
        return withMarginsTold(std::move(trimmed));
    const Edges padded = paddedEdges(grid);
    if (isSureSquare(whole) || padded.right)
        return withSizeTold(std::move(whole));
    if (isSureSquare(trimmed) && trimmed.width() >= classicSide)
        return withMarginsTold(std::move(trimmed));
    if (padded.left)
        return withSizeTold(std::move(whole));
    if (!whole.rows.empty())
        whole.doubt = {whole.rows.front().start, true};
    return whole;
}

/// A program that prints a comma after each cell leaves a blank last column. So does a spreadsheet whose last column
/// is empty, but then there are mostly other blank cells too.
BoardGrid amongCommas(const BoardGrid& grid, Edges blank, Above above)
{
    BoardGrid whole = without({}, grid, above);
    if (whole.rows.empty())
        return whole;
    const bool isLabelled = blank.left && grid.rows.front().line->hasLabel;
    if ((blank.right || isLabelled) && grid.rows.size() > 1) {
        BoardGrid trimmed = without({.left = !blank.right, .right = blank.right}, grid, above);
        const bool isFull = !trimmed.leavesCellsBlank() && std::ranges::none_of(trimmed.rows, &GridRow::isBlank);
        const bool isSquare = isFull && trimmed.isSquare() && (trimmed.width() >= classicSide || isLabelled);
        if (whole.width() > trimmed.width() &&
            (isSquare || writesOnlyEmptyRows(trimmed) || whole.width() == Size::maxSide + 1))
            return withMarginsTold(std::move(trimmed));
    }
    const Edges kept = blankEdges(whole);
    const bool hasBlankEdge = kept.left || whole.rows.front().isBlank() || whole.rows.back().isBlank();
    return kept.right || (hasBlankEdge && !whole.isSquare()) ? withSizeTold(std::move(whole)) : whole;
}

/// Editors strip the tabs that end a spreadsheet's rows, and chat programs those that begin and end the whole text.
/// If rows still end in tabs, a short first row has lost its start.
BoardGrid withStrippedTabs(BoardGrid grid, Above above)
{
    const std::size_t width = grid.width();
    const auto isShort = [&](const GridRow& row) { return row.cells.size() < width; };
    GridRow& first = grid.rows.front();
    const bool keepsEnds = std::ranges::any_of(grid.rows, endsBlank);
    if (keepsEnds && isShort(first) && first.line->number == 1 && first.cells.front() &&
        first.line->aside == BoardLine::Aside::None) {
        first.cells.insert(first.cells.begin(), width - first.cells.size(), std::nullopt);
        grid.notes.push_back(notes::filledAtStart(first.line->number));
    }
    std::vector<std::size_t> filled;
    for (const GridRow& row : grid.rows) {
        if (isShort(row) && !row.isBlank())
            filled.push_back(row.line->number);
    }
    // A last row that is short can only have lost its end, if others have kept their starts.
    const bool isSure = filled == std::vector{grid.rows.back().line->number} &&
                        (keepsEnds || std::ranges::any_of(grid.rows, startsBlank));
    BoardGrid read = amongCommas(grid, blankEdges(grid), above);
    if (read.rows.size() == width + 1 && read.rows.back().cells.size() == 1 && keepsEnds)
        read.doubt = {read.rows.back().start}; // A number under a square.
    if (!filled.empty() && !isSure)
        read.notes.push_back(notes::filledAtEnd(std::move(filled)));
    const bool mayHaveLostRows = std::ranges::any_of(grid.rows, isShort) ||
                                 (!keepsEnds && (grid.leavesCellsBlank() || grid.rows.back().line->blanksBefore > 0));
    const bool isTold = std::ranges::count(read.notes, Note::Kind::SizeAssumed, &Note::kind) > 0;
    return mayHaveLostRows && !read.isSquare() && !isTold ? withSizeTold(std::move(read)) : read;
}

} // namespace

BoardGrid withEdgesSettled(BoardGrid grid, Above above)
{
    const Edges blank = blankEdges(grid);
    if (grid.rowsMayEndEarly())
        return withStrippedTabs(std::move(grid), above);
    if (!grid.hasBars())
        return amongCommas(grid, blank, above);
    // Markdown lets each row have its outer bars or not.
    const auto isFull = [width = grid.width()](const GridRow& row) { return row.cells.size() == width; };
    if (!std::ranges::all_of(grid.rows, isFull))
        return without({true, true}, std::move(grid), above);
    if (blank.left && blank.right)
        return betweenTwoBars(grid, above);
    if (blank.left || blank.right)
        return besideOneBar(grid, blank, above);
    return without({}, std::move(grid), above);
}

} // namespace twenty48::formats
