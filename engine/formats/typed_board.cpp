// Makes a board of the lines that board_lines has judged one by one.
//
// The grammar gives each text one reading, and never tries another. Where a line or an edge could have been meant
// otherwise, that reading stands only if the board comes out square, as it would not with a row or column too many.

#include "engine/formats/readers.h"

#include "engine/formats/board_lines.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>

namespace twenty48::formats {
namespace {

using Cells = std::vector<TypedCell>;

constexpr Phrase unclearLine = Phrase("Input", "it is not clear whether this line is a row of the board");
constexpr Phrase unclearCells = Phrase(
    "Input", "it is not clear where this board's cells are: write 0 in each empty one, and nothing beside the rows");
constexpr Phrase brokenRows = Phrase("Input", "the rows break off here: give one board, with no gap in it");
constexpr Phrase loneNumber =
    Phrase("Input", "a number stands alone beside the board: if it is the score, write \"Score\" before it");

template <BoardLine::Role Wanted>
bool is(const BoardLine& line)
{
    return line.role == Wanted;
}

bool holdsNumber(const BoardLine& line)
{
    return line.role == BoardLine::Role::Row && line.hasNumber;
}

bool isAllBlank(const Cells& cells)
{
    return std::ranges::all_of(cells, &TypedCell::isBlank);
}

bool isTile(const TypedCell& cell)
{
    return cell.number && Tile::fromValue(*cell.number);
}

/// Without the blanks beyond two side bars.
std::span<const TypedCell> innerCellsOf(const BoardLine& line)
{
    const std::span cells(line.cells);
    const bool hasSideBars = line.source.starts_with('|') && line.source.ends_with('|') && cells.size() > 1;
    return hasSideBars ? cells.subspan(1, cells.size() - 2) : cells;
}

/// Three letters together, which a mistyped cell does not have.
bool hasRealWord(std::string_view text)
{
    const auto isLetter = [](char byte) { return !isAscii(byte) || (isLetterOrDigit(byte) && !isDigit(byte)); };
    return !std::ranges::search_n(text, 3, true, {}, isLetter).empty();
}

/// 0 1 2 or 1 2 3, as headings do.
bool countsUp(Cells cells)
{
    std::erase_if(cells, std::mem_fn(&TypedCell::isBlank));
    const auto breaks = [](const TypedCell& one, const TypedCell& next) { return next.number != *one.number + 1; };
    return cells.size() > 1 && cells.front().number <= 1U && std::ranges::adjacent_find(cells, breaks) == cells.end();
}

class TypedBoardReader {
    using enum BoardLine::Role;
    using Line = std::vector<BoardLine>::iterator;

public:
    explicit TypedBoardReader(const Text& text)
        : m_text(text), m_plain(withPlainSigns(text)), m_lines(boardLinesOf(m_plain))
    {
    }

    std::optional<PositionRead> read()
    {
        m_model = std::ranges::find_if(m_lines, holdsNumber);
        if (m_model == m_lines.end()) {
            refuseIfNearlyBoard();
            return std::nullopt;
        }
        tellRulesFromRows();
        collectRows();
        dropFrame();
        dropHeadings();
        dropMargins();
        joinRows();
        PositionRead read = position();
        if (m_doubt && read.position.board.size().rows != read.position.board.size().cols)
            throw InputError(*m_doubt);
        addScore(read);
        return read;
    }

private:
    /// The player's own text for a piece of the plain copy.
    std::string_view typed(std::string_view piece) const
    {
        return m_text.all().substr(piece.data() - m_plain.data(), piece.size());
    }
    std::size_t numberOf(const BoardLine& line) const { return m_text.placeOf(typed(line.source)).line; }
    InputError fault(Line line, Phrase cause) const { return m_text.fault(typed(line->source), cause); }
    InputError noTile(const TypedCell& cell) const
    {
        return notATile(typed(cell.source)).at(m_text.placeOf(typed(cell.source)));
    }
    bool isRuledOff(Line above, Line below) const { return std::any_of(above, below, is<Rule>); }

    void refuseUnlessSquare(Line line, Phrase cause)
    {
        if (!m_doubt)
            m_doubt = fault(line, cause);
    }

    Cells column(std::size_t index, std::size_t firstRow = 0) const
    {
        Cells cells;
        for (const Line row : std::span(m_rows).subspan(firstRow))
            cells.push_back(index < row->cells.size() ? row->cells[index] : TypedCell());
        return cells;
    }

    std::size_t width() const
    {
        return std::ranges::max(m_rows, {}, [](Line row) { return row->cells.size(); })->cells.size();
    }

    bool anyCell(bool (TypedCell::*test)() const) const
    {
        return std::ranges::any_of(m_rows, [&](Line row) { return std::ranges::any_of(row->cells, test); });
    }

    void dropColumn(std::size_t index)
    {
        for (const Line row : m_rows) {
            if (index < row->cells.size())
                row->cells.erase(row->cells.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }

    /// Blames the first cell that is none, or the word in it that has joined it to a tile.
    InputError noRow(const BoardLine& line) const
    {
        const auto cell = std::ranges::find_if(line.cells, &TypedCell::isWord);
        const Cells words = looseCellsOf(line.source);
        const auto word = std::ranges::find_if(words, &TypedCell::isWord);
        if (cell != line.cells.end() &&
            (word == words.end() || std::ranges::none_of(looseCellsOf(cell->source), isTile)))
            return noTile(*cell);
        return noTile(word != words.end() ? *word : TypedCell{line.source});
    }

    /// In a text with no row, the first line that is mostly tiles shows the cause.
    void refuseIfNearlyBoard() const
    {
        for (const BoardLine& line : m_lines) {
            const Cells words = looseCellsOf(line.source);
            const std::ptrdiff_t tiles = std::ranges::count_if(words, isTile);
            if (line.role == Words && !line.score && tiles > 1 && 2 * tiles >= std::ssize(words))
                throw noRow(line);
        }
    }

    /// A row with a slip, a label or a remark in it must not pass for a title.
    void checkIsNoRow(Line line)
    {
        const std::span cells = innerCellsOf(*line);
        const std::ptrdiff_t rowLength = std::ssize(innerCellsOf(*m_model));
        const std::ptrdiff_t words = std::ranges::count_if(cells, &TypedCell::isWord);
        const Cells looseCells = looseCellsOf(line->source);
        const std::ptrdiff_t tiles = std::ranges::count_if(looseCells, isTile);
        const bool isProse = hasRealWord(line->source);
        const bool hasShape = line->separator == m_model->separator && std::ssize(cells) == rowLength && rowLength > 1;
        const bool isHeadings = hasShape && line < m_model && words == rowLength && cells[0].source != cells[1].source;
        if (isHeadings && (isProse || line->separator != ' '))
            return;
        const bool hasSlip = hasShape && !isHeadings && (!isProse || (tiles >= words && rowLength > 2));
        if (hasSlip ||
            !std::ranges::search_n(looseCells, std::max<std::ptrdiff_t>(rowLength, 3), true, {}, isTile).empty())
            throw noRow(*line);
        if (isDigits(line->source) && !line->score && (line > m_model || m_model->separator == '\t'))
            throw fault(line, loneNumber);
        const std::span start = std::span(looseCells).first(std::min<std::size_t>(looseCells.size(), rowLength));
        const bool isNearlyRow =
            hasShape || std::ranges::count_if(start, isTile) >= std::max<std::ptrdiff_t>(rowLength - 1, 2);
        if (line->score ? isNearlyRow && !cells.empty() : isNearlyRow || !isProse)
            refuseUnlessSquare(line, unclearLine);
    }

    /// Dashes or underscores between bars rule a table, unless rows with tiles write an empty cell that way too.
    void tellRulesFromRows()
    {
        const auto signOf = [](const TypedCell& cell) { return isOneOf('_', cell.source) ? "_" : cell.source; };
        std::set<std::string_view> emptySigns;
        for (const BoardLine& line : m_lines) {
            for (const TypedCell& cell : innerCellsOf(line)) {
                if (holdsNumber(line) && (cell.number == 0U || signOf(cell) == "_"))
                    emptySigns.insert(signOf(cell));
            }
        }
        const Line head = std::ranges::find(m_lines, '|', &BoardLine::separator);
        for (auto line = m_lines.begin(); line != m_lines.end(); ++line) {
            // "----" may be four empty cells.
            if (line->role == Rule && line->cells.size() == 1 && line->source.size() == m_model->cells.size())
                refuseUnlessSquare(line, unclearLine);
            const auto stroke = std::ranges::find_if(line->cells, &TypedCell::isWrittenEmpty);
            if (line->role != Row || line->hasNumber || stroke == line->cells.end() ||
                !isOneOf(stroke->source.back(), "-_"))
                continue;
            const bool isLong = stroke->source.size() > 2;
            const bool isSecond = line - head == 1 && signOf(*stroke) != "_";
            const bool isUnderHead = isSecond && (head->hasNumber || head->cells[1].source != stroke->source);
            const bool isEmptySign = emptySigns.contains(signOf(*stroke)) && (!isUnderHead || holdsNumber(*head));
            if (m_model->separator == '|' && (line->separator != '|' || (!isEmptySign && (isLong || isUnderHead))))
                line->role = Rule;
            const bool isSure = isSecond ? isLong : isEmptySign || (line->role == Rule && !emptySigns.empty());
            if (!isSure && line->rowOfLine == 0)
                refuseUnlessSquare(line, unclearLine);
        }
    }

    void collectRows()
    {
        for (auto line = m_lines.begin(); line != m_lines.end(); ++line) {
            // Separators alone are a row only among rows that have them.
            if (line->role == Row && isAllBlank(line->cells) && line->separator != m_model->separator)
                line->role = Blank;
            if (line->role != Row)
                continue;
            if (const auto words = m_rows.empty() ? line : std::find_if(m_rows.back(), line, is<Words>);
                words != line) {
                checkIsNoRow(words);
                throw fault(words, brokenRows);
            }
            if (!m_rows.empty() && line->rowOfLine != (m_rows.front()->rowOfLine > 0 ? m_rows.size() + 1 : 0))
                throw fault(line, brokenRows);
            m_rows.push_back(line);
        }
        if (m_rows.front()->rowOfLine > 0)
            return;
        if (const auto above = std::find_if(std::reverse_iterator(m_rows.front()), m_lines.rend(), is<Words>);
            above != m_lines.rend())
            checkIsNoRow(above.base() - 1);
        const Line below = std::find_if(m_rows.back(), m_lines.end(), is<Words>);
        if (below == m_lines.end())
            return;
        // A terminal game saves its cells on one line, and its score on the next.
        if (m_rows.size() == 1 && isDigits(below->source) && below->cells.front().number)
            below->score = Score(*below->cells.front().number);
        checkIsNoRow(below);
    }

    void dropFrame()
    {
        const auto isFramed = [](Line row) { return innerCellsOf(*row).size() < row->cells.size(); };
        if (!std::ranges::all_of(m_rows, isFramed))
            return;
        for (const Line row : m_rows)
            row->cells = Cells(row->cells.begin() + 1, row->cells.end() - 1);
        const auto rulesBoard = [&](const BoardLine& line) {
            return line.role == Rule && (line.separator == '|' || line.source.size() + 2 >= m_model->source.size());
        };
        m_isFramed = std::ranges::any_of(m_lines, rulesBoard) || anyCell(&TypedCell::isWrittenEmpty);
        if (!m_isFramed)
            refuseUnlessSquare(m_rows.front(), unclearCells);
    }

    /// Only the first row is ruled off, as in Markdown.
    bool hasHead() const
    {
        return m_rows.size() > 2 && m_model->separator == '|' && isRuledOff(m_rows[0], m_rows[1]) &&
               !isRuledOff(m_rows[1], m_rows.back());
    }

    /// The numbers of a data frame's columns and rows, or a table's numbered or blank head.
    void dropHeadings()
    {
        const Line top = m_rows.front();
        const bool hasIndex = countsUp(top->cells) && countsUp(column(0, 1)) &&
                              (top->cells.front().isBlank() || top->cells.size() < width());
        if (!hasIndex && !(hasHead() && (countsUp(top->cells) || isAllBlank(top->cells))))
            return;
        m_rows.erase(m_rows.begin());
        if (hasIndex)
            dropColumn(0);
        if (isAllBlank(top->cells) && !anyCell(&TypedCell::isWrittenEmpty))
            refuseUnlessSquare(top, unclearLine);
    }

    /// Where every empty cell is written, blanks around them are margins.
    void dropMargins()
    {
        const bool hasBlankEdge = isAllBlank(column(0)) || isAllBlank(column(width() - 1)) ||
                                  isAllBlank(m_rows.front()->cells) || isAllBlank(m_rows.back()->cells);
        if (hasBlankEdge && !m_isFramed)
            refuseUnlessSquare(m_rows.front(), unclearCells);
        if (!anyCell(&TypedCell::isWrittenEmpty))
            return;
        const auto isBlankRow = [](Line row) { return isAllBlank(row->cells); };
        const Cells first = (*std::ranges::find_if_not(m_rows, isBlankRow))->cells;
        const auto isWritten = [](const TypedCell& cell) { return !cell.isBlank(); };
        const auto left = std::ranges::find_if(first, isWritten) - first.begin();
        const auto right = left + std::ranges::count_if(first, isWritten);
        for (const Line row : m_rows) {
            for (std::ptrdiff_t index = 0, count = isBlankRow(row) ? 0 : std::ssize(row->cells); index < count;
                 ++index) {
                if (isWritten(row->cells[index]) != (index >= left && index < right))
                    return refuseUnlessSquare(row, unclearCells);
            }
        }
        std::erase_if(m_rows, isBlankRow);
        for (const Line row : m_rows)
            std::erase_if(row->cells, std::mem_fn(&TypedCell::isBlank));
    }

    /// Rows are parted alike throughout. Tall cells, ruled off evenly, are one row each.
    void joinRows()
    {
        std::vector<std::vector<Line>> bands{{m_rows.front()}};
        const std::size_t first = hasHead() ? 2 : 1;
        for (std::size_t row = 1; row < m_rows.size(); ++row) {
            if (row >= first && isRuledOff(m_rows[row - 1], m_rows[row]))
                bands.emplace_back();
            bands.back().push_back(m_rows[row]);
        }
        // An editor that strips tabs turns an empty row into a blank line.
        const bool mayHaveGaps = m_model->separator != '\t' || anyCell(&TypedCell::isWrittenEmpty);
        for (std::size_t row = first; bands.size() == 1 && row < m_rows.size(); ++row) {
            if (m_rows[row] - m_rows[row - 1] != (mayHaveGaps ? m_rows[first] - m_rows[first - 1] : 1))
                refuseUnlessSquare(m_rows[row], brokenRows);
        }
        if (bands.size() == 1)
            return;
        m_rows.clear();
        const std::ptrdiff_t height = std::ssize(bands[0]);
        const std::ptrdiff_t step = height > 1 ? height + 1 : bands[1][0] - bands[0][0];
        for (const std::vector<Line>& band : bands) {
            const auto isWritten = [](Line row) { return !isAllBlank(row->cells); };
            if (std::ssize(band) != height || band[0] - bands[0][0] != step * std::ssize(m_rows) ||
                std::ranges::count_if(band, isWritten) > 1)
                throw fault(bands[std::max<std::size_t>(m_rows.size(), 1)][0], brokenRows);
            m_rows.push_back(std::ranges::max(band, {}, isWritten));
        }
    }

    /// The cells, row by row.
    Cells evenRows()
    {
        const std::size_t wanted = width();
        const bool mayEndEarly = m_model->separator == '\t' && !anyCell(&TypedCell::isWrittenEmpty);
        Cells cells;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const Line row = m_rows[index];
            // A spreadsheet's rows often lose the tabs that end them. The first may have lost those that begin it.
            if (row->cells.size() < wanted && (index == 0 || !mayEndEarly || m_rows.size() > Size::maxSide))
                throw m_text.unevenRow(typed(row->source), index, row->cells.size(), wanted);
            if (row->cells.size() < wanted)
                refuseUnlessSquare(row, unclearCells);
            cells.insert(cells.end(), row->cells.begin(), row->cells.end());
            cells.resize((index + 1) * wanted);
        }
        return cells;
    }

    /// Among spaces, bullets and dashes between cells look like empty columns, and two boards like a wide one.
    void checkSpacedColumns()
    {
        if (m_model->separator != ' ' || m_model->rowOfLine > 0)
            return;
        const auto isDashCell = [](const TypedCell& cell) { return cell.source == "-"; };
        const auto gapBefore = [](const TypedCell* cell) {
            return cell->source.data() - cell[-1].source.data() - std::ssize(cell[-1].source);
        };
        const auto hasWideMiddle = [&](Line row) {
            const TypedCell* middle = &row->cells[m_rows.size()];
            return gapBefore(middle) > std::max(gapBefore(middle - 1), gapBefore(middle + 1)) + 1;
        };
        if (std::ranges::all_of(column(0), isDashCell) || std::ranges::all_of(column(1), isDashCell) ||
            (m_rows.size() > 2 && width() == 2 * m_rows.size() && std::ranges::all_of(m_rows, hasWideMiddle)))
            refuseUnlessSquare(m_rows.front(), unclearCells);
    }

    /// Two numbers or more are no tiles, and all are small. One alone is a slip, and some that count up are headings.
    bool holdsExponents(const Cells& cells) const
    {
        constexpr std::uint64_t largestExponent = 19;
        const auto countNoTiles = [](const Cells& some) {
            return std::ssize(some) - std::ranges::count_if(some, isTile);
        };
        std::ptrdiff_t noTiles = countNoTiles(cells);
        for (const Cells& edge : {m_rows.front()->cells, column(0)})
            noTiles -= countsUp(edge) ? countNoTiles(edge) : 0;
        return noTiles > 1 && std::ranges::max(cells, {}, &TypedCell::number).number <= largestExponent;
    }

    PositionRead position()
    {
        const Cells cells = evenRows();
        checkSpacedColumns();
        Size size{static_cast<int>(m_rows.size()), static_cast<int>(width())};
        for (int side = 3; side <= Size::maxSide && size.rows == 1; ++side)
            size = size.cols == side * side ? Size{side, side} : size;
        PositionRead read{{m_text.at(typed(m_rows.front()->source), [&] { return Board(size); }), {}}};
        const bool ofExponents = holdsExponents(cells);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::uint64_t number = *cells[index].number;
            const std::optional<Tile> tile =
                ofExponents ? Tile::fromRank(static_cast<int>(number)) : Tile::fromValue(number);
            if (!tile)
                throw noTile(cells[index]);
            read.position.board.tiles()[index] = *tile;
        }
        if (ofExponents)
            read.notes.push_back({Note::Kind::Exponents,
                                  Phrase("Note", "The numbers were read as exponents: 1 is a 2, and 3 is an 8."),
                                  {},
                                  numberOf(*m_rows.front())});
        return read;
    }

    /// Of scores that differ, none is taken.
    void addScore(PositionRead& read) const
    {
        const auto stated = std::ranges::find_if(m_lines, [](const BoardLine& line) { return line.score.has_value(); });
        const auto agrees = [&](const BoardLine& line) { return !line.score || line.score == stated->score; };
        if (stated == m_lines.end() || !std::ranges::all_of(m_lines, agrees))
            return;
        read.position.score = *stated->score;
        const std::size_t line = numberOf(*stated);
        read.notes.push_back({Note::Kind::Score,
                              Phrase("Note", "The score, %1, was taken from line %2."),
                              {std::to_string(stated->score->points()), std::to_string(line)},
                              line});
    }

    const Text& m_text;
    const std::string m_plain;
    std::vector<BoardLine> m_lines;
    /// The first row with a number in it, which shows how the board is written.
    Line m_model;
    std::vector<Line> m_rows;
    /// Its side bars are surely a frame, and no blank cells.
    bool m_isFramed = false;
    std::optional<InputError> m_doubt;
};

} // namespace

std::optional<PositionRead> readTypedBoard(const Text& text)
{
    return TypedBoardReader(text).read();
}

} // namespace twenty48::formats
