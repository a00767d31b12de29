#include "engine/formats/readers.h"

#include "engine/formats/board_layout.h"

#include <algorithm>
#include <utility>

namespace twenty48::formats {
namespace {

struct TypedRow {
    std::string_view start;
    /// Nothing for a cell that was left blank between separators.
    std::vector<std::optional<Tile>> cells;
};

using TypedGrid = std::vector<TypedRow>;

std::vector<BoardTokens> fieldsOf(const BoardTokens& row, std::string_view separator)
{
    return splitTokens(row, [&](const BoardToken& token) { return token.source == separator; });
}

/// Finds what divides cells, if it is more than spaces. A sign that has several cells between it and the next
/// divides rows instead, when all are on one line: "2 2; 0 4".
std::optional<std::string_view> settleSeparator(std::vector<BoardTokens>& rows)
{
    for (const std::string_view separator : {"|", ";", ",", "\t"}) {
        bool used = false;
        bool dividesCells = true;
        for (const BoardTokens& row : rows) {
            const std::vector<BoardTokens> fields = fieldsOf(row, separator);
            used = used || fields.size() > 1;
            dividesCells = dividesCells &&
                           std::ranges::all_of(fields, [](const BoardTokens& field) { return countItems(field) <= 1; });
        }
        if (used && dividesCells)
            return separator;
        if (used && rows.size() == 1) {
            rows = fieldsOf(rows.front(), separator);
            std::erase_if(rows, [](const BoardTokens& row) { return row.empty(); });
        }
    }
    return std::nullopt;
}

TypedRow typedRow(const Text& text, const BoardTokens& tokens, std::optional<std::string_view> separator)
{
    TypedRow row{tokens.front().source, {}};
    std::vector<BoardTokens> fields = separator ? fieldsOf(tokens, *separator) : std::vector(1, tokens);
    if (separator == "|" && tokens.size() > 1 && tokens.front().source == "|" && tokens.back().source == "|") {
        fields.pop_back();
        fields.erase(fields.begin());
    }
    for (const BoardTokens& field : fields) {
        if (separator && countItems(field) == 0)
            row.cells.emplace_back();
        for (const BoardToken& token : field) {
            if (token.isItem() && !token.tile)
                throw notATile(token.source).at(text.placeOf(token.source));
            if (token.isItem())
                row.cells.push_back(token.tile);
        }
    }
    return row;
}

bool holdsCell(const TypedGrid& grid, std::optional<Tile> wanted)
{
    return std::ranges::any_of(grid, [&](const TypedRow& row) { return std::ranges::count(row.cells, wanted) > 0; });
}

std::size_t widestRow(const TypedGrid& grid)
{
    std::size_t width = 0;
    for (const TypedRow& row : grid)
        width = std::max(width, row.cells.size());
    return width;
}

bool isSquare(const TypedGrid& grid)
{
    return std::ranges::all_of(grid, [&](const TypedRow& row) { return row.cells.size() == grid.size(); });
}

/// Someone who writes empty cells as zeros or dots does not mean rows and columns of blanks as cells: they are a
/// trailing comma, or a spreadsheet's margin. They stay only if they make the board square.
void dropBlankMargins(TypedGrid& grid)
{
    if (!holdsCell(grid, Tile()))
        return;
    std::vector<bool> written(widestRow(grid));
    for (const TypedRow& row : grid) {
        for (std::size_t col = 0; col < row.cells.size(); ++col)
            written[col] = written[col] || row.cells[col].has_value();
    }
    TypedGrid kept;
    for (const TypedRow& row : grid) {
        if (std::ranges::count(row.cells, std::optional<Tile>()) == std::ssize(row.cells))
            continue;
        kept.push_back({row.start, {}});
        for (std::size_t col = 0; col < row.cells.size(); ++col) {
            if (written[col])
                kept.back().cells.push_back(row.cells[col]);
        }
    }
    if (!holdsCell(kept, std::nullopt) && (isSquare(kept) || !isSquare(grid)))
        grid = std::move(kept);
}

/// One row too long for any board, such as 16 numbers, is a square.
void foldSingleRow(TypedGrid& grid)
{
    for (std::size_t side = 3; side <= Size::maxSide && grid.size() == 1; ++side) {
        if (grid.front().cells.size() != side * side)
            continue;
        const TypedRow flat = std::exchange(grid, TypedGrid(side, {grid.front().start, {}})).front();
        for (std::size_t index = 0; index < flat.cells.size(); ++index)
            grid[index / side].cells.push_back(flat.cells[index]);
    }
}

/// The length that most rows have, so that the odd one out gets the blame.
std::size_t usualWidth(const TypedGrid& grid)
{
    const auto rowsLike = [&](const TypedRow& model) {
        return std::ranges::count(grid, model.cells.size(), [](const TypedRow& row) { return row.cells.size(); });
    };
    const auto sample = std::span(grid).first(std::min<std::size_t>(grid.size(), Size::maxSide));
    return std::ranges::max_element(sample, {}, rowsLike)->cells.size();
}

} // namespace

std::optional<Board> readTypedBoard(const Text& text)
{
    std::vector<BoardTokens> rows = boardRows(text);
    const std::optional<std::string_view> separator = settleSeparator(rows);
    TypedGrid grid;
    for (const BoardTokens& row : rows) {
        if (separator || countItems(row) > 0)
            grid.push_back(typedRow(text, row, separator));
    }
    if (grid.empty())
        return std::nullopt;
    dropBlankMargins(grid);
    foldSingleRow(grid);

    // Editors and chat programs strip the tabs that end a spreadsheet's rows.
    const bool mayEndEarly = separator == "\t" && !holdsCell(grid, Tile());
    const std::size_t width = mayEndEarly ? widestRow(grid) : usualWidth(grid);
    for (std::size_t row = 0; row < grid.size(); ++row) {
        if (grid[row].cells.size() != width && !mayEndEarly)
            throw unevenRow(row + 1, grid[row].cells.size(), width).at(text.placeOf(grid[row].start));
    }
    const Size size{static_cast<int>(grid.size()), static_cast<int>(width)};
    Board board = text.at(grid.front().start, [&] { return Board(size); });
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; std::cmp_less(col, grid[row].cells.size()); ++col)
            board[{row, col}] = grid[row].cells[col].value_or(Tile());
    }
    return board;
}

} // namespace twenty48::formats
