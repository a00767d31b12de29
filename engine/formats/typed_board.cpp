// A typed board is read in steps, each in its own file:
//   1. board_tokens   cells, words and punctuation, with board_cells to tell which tile a word spells
//   2. board_lines    lines, and the rows of a list of lists
//   3. board_roles    which lines are rows, once board_asides has cut off labels and remarks
//   4. board_layout   which rows make up the first board
//   5. board_grid     its cells, once board_edges has told blank columns from frames, and board_hollows empty rows
//                     from ruled lines and padding
//   6. board_score    its score
// No step drops a line that is shaped like a row, or makes one up. What a step cannot settle is refused here.

#include "engine/formats/readers.h"

#include "engine/formats/board_roles.h"
#include "engine/formats/board_score.h"
#include "engine/formats/notes.h"

#include <algorithm>
#include <set>
#include <utility>

namespace twenty48::formats {
namespace {

/// A row with words beside it may be a sentence that only quotes some tiles.
std::optional<BoardGrid::Doubt> doubtAboutSentences(const BoardGrid& grid)
{
    const auto hasAside = [](const GridRow& row) { return row.line->aside != BoardLine::Aside::None; };
    for (const GridRow& row : grid.rows) {
        if (row.line->role == BoardLine::Role::Faint)
            return BoardGrid::Doubt{row.start};
    }
    if (grid.isSquare() || grid.rows.front().line->number == grid.rows.back().line->number)
        return std::nullopt;
    const bool isOneTooMany = grid.rows.size() == grid.width() + 1 && !std::ranges::all_of(grid.rows, hasAside);
    for (const GridRow* row : {&grid.rows.front(), &grid.rows.back()}) {
        if (hasAside(*row) && !grid.isFramed && (isOneTooMany || row->line->aside == BoardLine::Aside::Plain))
            return BoardGrid::Doubt{row->line->source};
    }
    return std::nullopt;
}

/// A line next to labelled rows that has such a label and no other word is a row, though its cells do not fit.
std::optional<BoardGrid::Doubt> doubtAboutLabels(const BoardLayout& layout)
{
    const BoardLine& row = *layout.grid.rows.back().line;
    if (!row.hasLabel || row.sharesLine)
        return std::nullopt;
    const std::string_view label = trimmed({row.source.begin(), row.tokens.front().source.begin()});
    const auto anyDigit = [](char character) { return isDigit(character) ? '0' : character; };
    for (const LineSpan side : {layout.above.last(layout.above.empty() ? 0 : 1), layout.below}) {
        const std::string_view line = side.empty() ? std::string_view() : side.front().source;
        if (!label.empty() && std::ranges::equal(line.substr(0, label.size()), label, {}, anyDigit, anyDigit) &&
            std::ranges::any_of(label, isDigit) && std::ranges::none_of(line.substr(label.size()), isLetter))
            return BoardGrid::Doubt{line};
    }
    return std::nullopt;
}

/// If a text is trimmed and only its first and last rows are short, nothing tells where the first lost its tabs.
bool mayHaveLostEitherEnd(const Text& text, const BoardGrid& grid)
{
    const auto isShort = [width = grid.width()](const GridRow& row) { return row.cells.size() < width; };
    return grid.rows.size() > 2 && grid.rows.front().start.data() == text.all().data() && grid.rows.front().cells[0] &&
           !isSpace(text.all().back()) && std::none_of(grid.rows.begin() + 1, grid.rows.end() - 1, isShort);
}

void requireSoundGrid(const Text& text, const BoardLayout& layout, bool ofExponents)
{
    const BoardGrid& grid = layout.grid;
    for (const GridRow& row : grid.rows) {
        for (const std::optional<BoardToken>& cell : row.cells) {
            if (cell && !cell->tile && !ofExponents)
                throw notATile(cell->source).at(text.placeOf(cell->source));
        }
    }
    const BoardLine& last = *grid.rows.back().line;
    if (last.unclosed > 0 && last.aside == BoardLine::Aside::None && layout.below.empty() &&
        grid.rows.front().line != &last)
        throw cutShort().at(text.placeOf(text.end()));
    const std::size_t width = grid.width();
    const std::size_t checked = !grid.rowsMayEndEarly() ? grid.rows.size() : mayHaveLostEitherEnd(text, grid) ? 1 : 0;
    for (std::size_t row = 0; row < checked; ++row) {
        if (grid.rows[row].cells.size() != width)
            throw unevenRow(row + 1, grid.rows[row].cells.size(), width).at(text.placeOf(grid.rows[row].start));
    }
    for (const std::optional<BoardGrid::Doubt>& doubt :
         {grid.doubt, doubtAboutSentences(grid), doubtAboutLabels(layout)}) {
        if (!doubt)
            continue;
        throw text.fault(doubt->at, doubt->isColumn
                                        ? Phrase("Input", "it is not clear whether the edge of this row is a cell")
                                        : Phrase("Input", "it is not clear whether this line is a row of the board"));
    }
}

/// The line of the score has a note of its own.
void noteSkippedText(const BoardLayout& layout, std::size_t scoreLine, std::vector<Note>& told)
{
    std::set<std::size_t> rowLines;
    std::vector<std::size_t> skipped = layout.grid.skippedLines;
    std::vector<std::size_t> beside = layout.grid.skippedLabels;
    for (const GridRow& row : layout.grid.rows) {
        rowLines.insert(row.line->number);
        if (row.line->aside != BoardLine::Aside::None && row.line->number != scoreLine)
            beside.push_back(row.line->number);
    }
    for (const BoardLine& line : LineSpan(layout.above.begin(), layout.below.end())) {
        const bool isInBoard = &line >= layout.board.data() && &line <= &layout.board.back();
        const bool wasRead = isInBoard && line.role > BoardLine::Role::Ruled;
        const bool isDrawing =
            line.role == BoardLine::Role::Ruled && std::ranges::none_of(line.source, isLetterOrDigit);
        if (!wasRead && !isDrawing && line.number != scoreLine)
            (rowLines.contains(line.number) ? beside : skipped).push_back(line.number);
    }
    if (!skipped.empty())
        told.push_back(notes::skippedLines(std::move(skipped)));
    if (!beside.empty())
        told.push_back(notes::skippedBesideRows(std::move(beside)));
}

} // namespace

std::optional<PositionRead> readTypedBoard(const Text& text)
{
    // Tokens take far more room than their text. Of a long log only the start is needed, if a second board in it
    // shows that the first is whole.
    constexpr std::size_t longestText = std::size_t{128} << 10;
    const bool isLong = !trimmed(text.all().substr(std::min(text.all().size(), longestText))).empty();
    const std::size_t length = isLong ? text.all().rfind('\n', longestText) + 1 : longestText;
    const std::vector<BoardLine> lines = withRoles(boardLines(text, text.all().substr(0, length)));
    const std::optional<BoardLayout> layout = layoutOf(text, lines);
    if (!layout || layout->grid.rows.empty() || (isLong && layout->later.empty()))
        return std::nullopt;
    const BoardGrid& grid = layout->grid;
    const bool ofExponents = grid.holdsExponents();
    requireSoundGrid(text, *layout, ofExponents);

    const Size size = grid.size();
    PositionRead read{{text.at(grid.rows.front().start, [&] { return Board(size); }), {}}, grid.notes};
    if (ofExponents)
        read.notes.push_back(notes::exponents(grid.rows.front().line->number));
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; std::cmp_less(col, grid.rows[row].cells.size()); ++col) {
            const std::optional<BoardToken>& cell = grid.rows[row].cells[col];
            const Tile tile = !cell ? Tile() : (ofExponents ? cell->asExponent : cell->tile).value_or(Tile());
            read.position.board[{row, col}] = tile;
            if (cell && cell->rounded)
                read.notes.push_back(notes::roundedTile(grid.rows[row].line->number, cell->source, tile));
        }
    }
    const std::optional<StatedScore> stated = scoreOf(*layout);
    if (stated) {
        read.position.score = stated->score;
        read.notes.push_back(notes::score(stated->line, stated->score));
    }
    noteSkippedText(*layout, stated ? stated->line : 0, read.notes);
    return read;
}

} // namespace twenty48::formats
