#include "engine/formats/board_layout.h"

#include "engine/formats/notes.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace twenty48::formats {
namespace {

using LineRole = BoardLine::Role;

/// Rows that stand together, with the ruled lines around them.
struct Block {
    LineSpan lines;
    /// Only blank lines part it from the block before.
    bool followsGap = false;

    std::size_t count(LineRole role) const
    {
        return static_cast<std::size_t>(std::ranges::count(lines, role, &BoardLine::role));
    }
    const BoardLine& firstRow() const
    {
        return *std::ranges::find_if(lines, [](const BoardLine& line) { return line.role > LineRole::Ruled; });
    }
    bool isList() const { return firstRow().list != 0; }
};

bool isRowOrHollow(const BoardLine& line)
{
    return line.role == LineRole::Row || line.role == LineRole::Hollow;
}

/// Forums and some games leave blank lines between all rows, so only more than the fewest make a gap.
std::size_t usualSpacing(LineSpan lines)
{
    std::optional<std::size_t> fewest;
    std::optional<std::size_t> sinceRow;
    for (const BoardLine& line : lines) {
        if (sinceRow)
            sinceRow = std::max(*sinceRow, line.blanksBefore);
        if (sinceRow && isRowOrHollow(line))
            fewest = std::min(*sinceRow, fewest.value_or(*sinceRow));
        if (line.role != LineRole::Ruled)
            sinceRow = isRowOrHollow(line) ? std::optional<std::size_t>(0) : std::nullopt;
    }
    return fewest.value_or(0);
}

std::vector<Block> blocksOf(LineSpan lines)
{
    const std::size_t spacing = usualSpacing(lines);
    std::vector<Block> blocks;
    auto start = lines.begin(); // Of the next block: after the last prose, or the last row and its frame.
    const BoardLine* lastRow = nullptr;
    std::size_t blanks = 0;
    std::size_t rules = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        blanks = std::max(blanks, line->blanksBefore);
        if (line->role == LineRole::Prose) {
            lastRow = line->list != 0 ? lastRow : nullptr;
            start = line + 1;
            continue;
        }
        if (line->role == LineRole::Ruled) {
            if (++rules == 1 && lastRow && blanks <= spacing) {
                blocks.back().lines = {blocks.back().lines.begin(), line + 1};
                start = line + 1;
            }
            continue;
        }
        const bool follows = lastRow && lastRow->list == line->list;
        const bool isNextOneLiner =
            follows && lastRow->sharesLine && line->sharesLine && lastRow->number != line->number;
        if (follows && (line->list != 0 || (blanks <= spacing && rules < 2 && !isNextOneLiner)))
            blocks.back().lines = {blocks.back().lines.begin(), line + 1};
        else
            blocks.push_back({{start, line + 1}, follows});
        lastRow = &*line;
        start = line + 1;
        blanks = 0;
        rules = 0;
    }
    return blocks;
}

/// A block with no sure row is skipped, unless it is made of hollow lines that only a gap parts from some rows.
std::vector<Block> blocksWithRows(const std::vector<Block>& blocks)
{
    std::vector<Block> kept;
    bool lastIsKept = false;
    for (const Block& block : blocks) {
        const bool isHollow = block.count(LineRole::Row) == 0 && block.count(LineRole::Hollow) > 0;
        const bool isWanted = isHollow || block.count(LineRole::Row) > 0 || block.count(LineRole::Suspect) > 1;
        const bool joins = lastIsKept && block.followsGap;
        const bool lastIsHollow =
            joins && kept.back().count(LineRole::Row) == 0 && kept.back().count(LineRole::Hollow) > 0;
        if (isWanted && joins && (isHollow || lastIsHollow))
            kept.back().lines = {kept.back().lines.begin(), block.lines.end()};
        else if (isWanted)
            kept.push_back({block.lines, joins});
        lastIsKept = isWanted;
    }
    std::erase_if(
        kept, [](const Block& block) { return block.count(LineRole::Row) == 0 && block.count(LineRole::Suspect) < 2; });
    return kept;
}

class BoardFinder {
public:
    BoardFinder(const Text& text, LineSpan lines) : m_text(text), m_lines(lines) {}

    std::optional<BoardLayout> find()
    {
        // Only the first few blocks can matter: each has a row, and no board has more than eight.
        constexpr std::size_t enough = std::size_t{2} * Size::maxSide;
        m_blocks = blocksWithRows(blocksOf(m_lines));
        m_blocks.resize(std::min(m_blocks.size(), enough));
        for (Block& block : m_blocks)
            trimFaintLines(block);
        dropQuotedRows();
        if (m_blocks.empty())
            return std::nullopt;
        const std::optional<std::size_t> secondHalf = partAtRuledLine();

        const std::size_t count = blocksInFirstBoard();
        const LineSpan board(m_blocks.front().lines.begin(), m_blocks[count - 1].lines.end());
        const auto next = count < m_blocks.size() ? m_blocks[count].lines.begin() : m_lines.end();
        BoardLayout layout{
            gridAt(board), {m_lines.begin(), board.begin()}, board, {board.end(), next}, {next, m_lines.end()}};
        if (count > 1 && std::ranges::count(layout.grid.notes, Note::Kind::EmptyRows, &Note::kind) == 0)
            layout.grid.notes.push_back(notes::joinedRows(m_blocks[1].firstRow().number));
        else if (secondHalf)
            layout.grid.notes.push_back(notes::joinedRows(*secondHalf));
        if (count < m_blocks.size())
            layout.grid.notes.push_back(notes::firstBoard(m_blocks[count].firstRow().number));
        return layout;
    }

private:
    BoardGrid gridAt(LineSpan board) const
    {
        if (board.begin() == m_lines.begin() || board.front().blanksBefore > 0)
            return gridOf(board, Above::Nothing);
        const bool hasBars = countSeparators(board.begin()[-1].tokens, '|') > 0;
        return gridOf(board, hasBars ? Above::TableHead : Above::Title);
    }

    void trimFaintLines(Block& block) const
    {
        LineSpan lines = block.lines;
        const auto isFaint = [](const BoardLine& line) { return line.role == LineRole::Faint; };
        const auto isSurer = [](const BoardLine& line) {
            return line.role == LineRole::Hollow || line.role > LineRole::Faint;
        };
        const auto first = std::ranges::find_if(lines, isSurer);
        const auto last = std::find_if(lines.rbegin(), lines.rend(), isSurer).base();
        lines = {std::find_if(std::reverse_iterator(first), lines.rend(), isFaint).base(),
                 std::find_if(last, lines.end(), isFaint)};
        if (lines.size() < block.lines.size() && gridAt(lines).isSquare())
            block.lines = lines;
    }

    /// One row in a sentence is no board, and is no part of one that is whole without it.
    void dropQuotedRows()
    {
        const auto isLone = [&](const Block& block) { return gridAt(block.lines).rows.size() < Size::minSide; };
        const bool hasList = std::ranges::any_of(m_blocks, &Block::isList);
        // Where the square's rows have labels, one more with a label is of their kind.
        const bool hasSquare = std::ranges::any_of(m_blocks, [&](const Block& block) {
            const BoardGrid grid = gridAt(block.lines);
            const bool hasLabels = grid.rows.size() > 1 && grid.rows.back().line->hasLabel &&
                                   grid.rows.back().line->number != grid.rows.front().line->number;
            return grid.isSquare() && !hasLabels;
        });
        const bool isAlone = m_blocks.size() == 1;
        std::erase_if(m_blocks, [&](const Block& block) {
            const bool inSentence = block.firstRow().hasLabel || block.firstRow().aside == BoardLine::Aside::Plain;
            return !block.isList() && (hasList || (inSentence && (hasSquare || isAlone))) && isLone(block);
        });
    }

    /// A ruled line between two equal halves parts them as a blank line does, if they are nearly square. If they stay
    /// one board, it gives the line where the second begins.
    std::optional<std::size_t> partAtRuledLine()
    {
        const LineSpan whole = m_blocks.front().lines;
        const BoardGrid grid = gridAt(whole);
        if (grid.rows.empty() || grid.isSquare())
            return std::nullopt;
        const auto bandEnd = [&](auto first) {
            return std::find_if(first, grid.rows.end(), [&](const GridRow& row) { return row.band != first->band; });
        };
        const auto second = bandEnd(grid.rows.begin());
        const auto third = bandEnd(second);
        const std::ptrdiff_t rows = second - grid.rows.begin();
        if (rows < Size::minSide || third - second != rows)
            return std::nullopt;
        if (std::abs(rows - grid.size().cols) > 1)
            return second->line->number;
        const auto lineAt = [&](auto row) {
            return row == grid.rows.end() ? whole.end() : whole.begin() + (row->line - whole.data());
        };
        m_blocks.front().lines = {whole.begin(), lineAt(second)};
        m_blocks.insert(m_blocks.begin() + 1, Block{.lines = {lineAt(second), lineAt(third)}, .followsGap = true});
        return std::nullopt;
    }

    std::size_t blocksInFirstBoard() const
    {
        if (m_blocks.size() == 1 || m_blocks.front().isList())
            return 1;
        std::size_t gapped = 1;
        while (gapped < m_blocks.size() && m_blocks[gapped].followsGap)
            ++gapped;
        const BoardGrid first = gridAt(m_blocks[0].lines);
        const BoardGrid second = gridAt(m_blocks[1].lines);
        const std::size_t rows = first.rows.size();
        const bool secondIsBoard = second.rows.size() >= Size::minSide;
        const BoardGrid joined = gridAt({m_blocks[0].lines.begin(), m_blocks[gapped - 1].lines.end()});
        const bool nextIsBoard =
            gapped == m_blocks.size() || gridAt(m_blocks[gapped].lines).rows.size() >= Size::minSide;
        if (gapped > 1 && joined.isSquare() && nextIsBoard)
            return gapped;
        const bool areTwins = secondIsBoard && second.rows.size() == rows && second.width() == first.width();
        const bool mayGoOn = gapped > 1 && second.width() == first.width() && !areTwins;
        if (first.isSquare() && rows >= Size::minSide && secondIsBoard && !mayGoOn)
            return 1;
        // Two halves of a wide board look like two boards. So do those of a 4x3, which is likelier than two 2x3s.
        if (areTwins && gapped == m_blocks.size() && gapped == 2 && first.size() == Size{2, 3})
            return gapped;
        if (areTwins && 2 * rows > first.width() && !m_blocks[0].firstRow().sharesLine)
            return 1;
        const auto isBoard = [&](const Block& block) { return gridAt(block.lines).isSquare(); };
        if (gapped == m_blocks.size() && !areTwins && !first.doubt && !second.doubt &&
            std::ranges::none_of(m_blocks, isBoard))
            return gapped;
        throw m_text.fault(m_blocks[1].firstRow().source,
                           Phrase("Input", "it is not clear whether this row and those above it are one board"));
    }

    const Text& m_text;
    LineSpan m_lines;
    std::vector<Block> m_blocks;
};

} // namespace

std::optional<BoardLayout> layoutOf(const Text& text, LineSpan lines)
{
    return BoardFinder(text, lines).find();
}

} // namespace twenty48::formats
