#include "engine/formats/board_hollows.h"

#include "engine/formats/notes.h"

#include <algorithm>
#include <map>
#include <utility>

namespace twenty48::formats {
namespace {

enum class Verdict : std::uint8_t { Row, Ruled, Unknown };

std::string_view strokeOf(const GridRow& row)
{
    return (*std::ranges::find_if(row.cells, [](const auto& cell) { return cell.has_value(); }))->source;
}

bool isBoxedIn(const BoardGrid& grid)
{
    return grid.rows.front().band > 0 && grid.rows.back().band < grid.bandCount;
}

/// What the rows with tiles, and the places of the lines of strokes, tell about those lines.
class StrokeEvidence {
public:
    StrokeEvidence(const BoardGrid& grid, Above above)
        : m_grid(grid),
          m_above(above),
          m_showsEmptyCells(grid.writesEmptyCells() || grid.leavesCellsBlank() ||
                            std::ranges::any_of(std::span(grid.rows).subspan(1), &GridRow::isBlank)),
          m_placedLikeRules(placedLikeRules(grid))
    {
        for (const GridRow& row : grid.rows) {
            for (const std::optional<BoardToken>& cell : row.cells) {
                if (!cell || row.isHollow())
                    continue;
                m_padsWithUnderscores |= cell->source.starts_with('_') && !cell->isStroke();
                if (cell->isStroke() && m_usedStrokes.size() < Size::maxCells)
                    m_usedStrokes.push_back(cell->source);
            }
        }
    }

    Verdict about(std::size_t index) const
    {
        const GridRow& row = m_grid.rows[index];
        const std::string_view stroke = strokeOf(row);
        const bool isUsed =
            std::ranges::count(m_usedStrokes, stroke) > 0 || (stroke.ends_with('_') && m_padsWithUnderscores);
        const bool isDashes = m_grid.hasBars() && stroke.front() == '-';
        if (isDashes && !isUsed && stroke.size() > 2)
            return Verdict::Ruled;
        if (isDashes && !isBoxedIn(m_grid) && m_grid.rows.front().band == m_grid.rows.back().band) {
            // Markdown has such a line under a table's head.
            if (index == 0 && row.band == 0 && m_above == Above::TableHead)
                return Verdict::Ruled;
            const bool isSecond = index == 1 && m_above != Above::TableHead;
            if (isSecond && (m_grid.rows[0].isBlank() || (!isUsed && m_showsEmptyCells)))
                return Verdict::Ruled;
            if (isSecond && (!isUsed || m_grid.rows.size() == m_grid.width() + 1))
                return Verdict::Unknown;
        }
        if (isUsed || (stroke.size() == 1 && stroke != "*" && !(m_grid.hasBars() && m_showsEmptyCells)))
            return Verdict::Row;
        const bool isEven =
            std::ranges::all_of(row.cells, [&](const auto& cell) { return !cell || cell->source == stroke; });
        const bool fillsFrame = m_grid.hasBars() && row.line->source.find(' ') == std::string_view::npos;
        if (!isEven || (m_placedLikeRules && (m_showsEmptyCells || fillsFrame)))
            return Verdict::Ruled;
        const bool mayBeRules = m_placedLikeRules && !stroke.ends_with('_') && (!m_grid.separator || m_grid.hasBars());
        return m_showsEmptyCells || mayBeRules || fillsFrame ? Verdict::Unknown : Verdict::Row;
    }

private:
    /// Around the board, or between every two rows.
    static bool placedLikeRules(const BoardGrid& grid)
    {
        const auto both = [](auto predicate) {
            return [predicate](const GridRow& one, const GridRow& next) { return predicate(one) && predicate(next); };
        };
        const auto hasPair = [&](auto predicate) {
            return std::ranges::adjacent_find(grid.rows, both(predicate)) != grid.rows.end();
        };
        const auto hasTiles = [](const GridRow& row) { return !row.isHollow(); };
        const auto isStrokeRow = [](const GridRow& row) { return row.isStrokes(); };
        const bool around = grid.rows.back().isStrokes() && grid.rows.back().band == grid.bandCount &&
                            (grid.rows.front().isStrokes() || grid.rows.front().band > 0);
        const bool between = std::ranges::count_if(grid.rows, isStrokeRow) > 1 && !hasPair(hasTiles);
        return !hasPair(isStrokeRow) && (around || between);
    }

    const BoardGrid& m_grid;
    Above m_above;
    bool m_showsEmptyCells;
    bool m_placedLikeRules;
    bool m_padsWithUnderscores = false;
    std::vector<std::string_view> m_usedStrokes;
};

void settleStrokes(BoardGrid& grid, Above above)
{
    const StrokeEvidence evidence(grid, above);
    const bool blanksArePadding = grid.writesEmptyCells();
    std::vector<Verdict> verdicts;
    std::vector<std::size_t> unknownLines;
    std::optional<BoardGrid::Doubt> firstUnknown;
    std::size_t sureRows = 0;
    for (const GridRow& row : grid.rows) {
        verdicts.push_back(row.isStrokes() ? evidence.about(verdicts.size()) : Verdict::Row);
        sureRows += verdicts.back() == Verdict::Row && !(blanksArePadding && row.isBlank()) ? 1 : 0;
        if (verdicts.back() == Verdict::Unknown) {
            unknownLines.push_back(row.line->number);
            firstUnknown = firstUnknown.value_or(BoardGrid::Doubt{row.start});
        }
    }
    const bool unknownAreRows = sureRows + unknownLines.size() == grid.width();
    if (firstUnknown && unknownAreRows)
        grid.notes.push_back(notes::emptyRows(unknownLines));
    else if (firstUnknown && sureRows == grid.width())
        grid.skippedLines = unknownLines;
    else if (firstUnknown)
        grid.doubt = firstUnknown;

    std::vector<GridRow> kept;
    std::size_t newRules = 0;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        if (verdicts[index] == Verdict::Ruled || (verdicts[index] == Verdict::Unknown && !unknownAreRows)) {
            ++newRules;
        } else {
            kept.push_back(std::move(grid.rows[index]));
            kept.back().band += newRules;
        }
    }
    grid.rows = std::move(kept);
    grid.bandCount += newRules;
}

/// A Markdown table must have a head, which writers leave blank or use for the top row.
void settleBlankTableHead(BoardGrid& grid)
{
    if (grid.rows.size() < 3 || !grid.rows[0].isBlank() || grid.rows[0].band == grid.rows[1].band ||
        grid.rows[1].band != grid.rows.back().band || isBoxedIn(grid))
        return;
    const GridRow& head = grid.rows.front();
    if (grid.isSquare() && !grid.writesEmptyCells()) {
        grid.notes.push_back(notes::emptyRows({head.line->number}));
        return;
    }
    if (grid.rows.size() != grid.width() + 1 && !grid.writesEmptyCells())
        grid.doubt = {head.start};
    grid.skippedLines.push_back(head.line->number);
    grid.rows.erase(grid.rows.begin());
}

/// Where cells are several lines tall, all the lines between two ruled ones are one row.
void settleTallCells(BoardGrid& grid)
{
    std::map<std::size_t, std::vector<const GridRow*>> bands;
    for (const GridRow& row : grid.rows)
        bands[row.band].push_back(&row);
    const auto isWritten = [](const GridRow* row) { return !row->isBlank(); };
    std::vector<GridRow> merged;
    std::vector<std::size_t> heights;
    for (const auto& [band, rows] : bands) {
        if (std::ranges::count_if(rows, isWritten) > 1)
            return;
        const auto written = std::ranges::find_if(rows, isWritten);
        merged.push_back(written == rows.end() ? *rows.front() : **written);
        heights.push_back(rows.size());
    }
    if (heights.size() < 2 || (heights.size() == 2 && heights[0] != heights[1]))
        return;
    // A selection may begin or end inside a cell.
    const std::size_t height = heights[1];
    if (std::ranges::max(heights) > height ||
        std::count(heights.begin() + 1, heights.end() - 1, height) != std::ssize(heights) - 2)
        grid.doubt = {std::ranges::find_if(grid.rows, &GridRow::isBlank)->start};
    grid.rows = std::move(merged);
}

/// Without ruled lines, tall cells show only in the even spacing of the lines that hold tiles.
void doubtEvenlySpacedRows(BoardGrid& grid)
{
    std::vector<std::size_t> written;
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
        if (!grid.rows[index].isBlank())
            written.push_back(index);
    }
    const std::size_t width = grid.width();
    const bool allInStep = std::ranges::all_of(written, [&](std::size_t index) { return index % 2 == written[0] % 2; });
    if (width > 2 && written.size() > 1 && grid.rows.size() >= std::max<std::size_t>(6, 2 * width - 1) && allInStep &&
        grid.rows.front().band == grid.rows.back().band)
        grid.doubt = {std::ranges::find_if(grid.rows, &GridRow::isBlank)->start};
}

/// Blank rows under a title are a gap if empty cells are written out, or if the board is square without the first.
void dropGapUnderTitle(BoardGrid& grid)
{
    auto end = std::ranges::find_if_not(grid.rows, &GridRow::isBlank);
    if (!grid.writesEmptyCells())
        end = std::min(end, grid.rows.begin() + (grid.rows.size() == grid.width() + 1 ? 1 : 0));
    for (auto row = grid.rows.begin(); row != end; ++row)
        grid.skippedLines.push_back(row->line->number);
    grid.rows.erase(grid.rows.begin(), end);
}

/// Someone who writes empty cells as zeros or dots does not mean rows and columns of blanks as cells: they are a
/// trailing comma, or a spreadsheet's margin. They stay only if they make the board square.
void dropBlankMargins(BoardGrid& grid)
{
    std::vector<bool> written;
    for (const GridRow& row : grid.rows) {
        written.resize(std::max(written.size(), row.cells.size()));
        for (std::size_t col = 0; col < row.cells.size(); ++col)
            written[col] = written[col] || row.cells[col].has_value();
    }
    BoardGrid kept = grid;
    std::erase_if(kept.rows, [](const GridRow& row) { return row.isBlank(); });
    for (GridRow& row : kept.rows) {
        const auto cells = std::exchange(row.cells, {});
        for (std::size_t col = 0; col < cells.size(); ++col) {
            if (written[col])
                row.cells.push_back(cells[col]);
        }
    }
    const auto isWholeSquare = [](const BoardGrid& which) {
        return std::ranges::all_of(which.rows,
                                   [&](const GridRow& row) { return row.cells.size() == which.rows.size(); });
    };
    if (kept.leavesCellsBlank() || (isWholeSquare(grid) && !isWholeSquare(kept)))
        return;
    if (kept.rows.size() < grid.rows.size() || !written.front())
        kept.notes.push_back(notes::skippedMargins(grid.rows.front().line->number));
    grid = std::move(kept);
}

/// With its tabs stripped, a spreadsheet's empty row is a blank line.
void restoreStrippedRows(BoardGrid& grid)
{
    const std::size_t width = grid.width();
    const auto endsInTab = [](const GridRow& row) { return !row.cells.back(); };
    const auto isShort = [&](const GridRow& row) { return row.cells.size() < width; };
    if (grid.isSquare() || std::ranges::any_of(grid.rows, endsInTab) ||
        (!grid.leavesCellsBlank() && std::ranges::none_of(grid.rows, isShort)))
        return;
    std::vector<GridRow> rows;
    std::vector<std::size_t> restored;
    for (const GridRow& row : grid.rows) {
        for (std::size_t above = rows.empty() ? 0 : row.line->blanksBefore; above > 0 && rows.size() <= width;
             --above) {
            rows.push_back({row.line, row.start, {std::nullopt}, row.band});
            restored.push_back(row.line->number - above);
        }
        if (!restored.empty() && !grid.doubt)
            grid.doubt = {row.start};
        rows.push_back(row);
    }
    if (restored.empty() || rows.size() != width)
        return;
    grid.doubt.reset();
    grid.rows = std::move(rows);
    grid.notes.push_back(notes::emptyRows(restored));
}

} // namespace

void settleHollowRows(BoardGrid& grid, Above above)
{
    settleStrokes(grid, above);
    if (std::ranges::all_of(grid.rows, &GridRow::isBlank))
        return;
    if (grid.hasBars()) {
        settleBlankTableHead(grid);
        settleTallCells(grid);
    } else if (above == Above::Title) {
        dropGapUnderTitle(grid);
    }
    if (grid.writesEmptyCells())
        dropBlankMargins(grid);
    else if (grid.hasBars())
        doubtEvenlySpacedRows(grid);
    else if (grid.rowsMayEndEarly())
        restoreStrippedRows(grid);
}

} // namespace twenty48::formats
