#pragma once

#include "engine/formats/board_lines.h"
#include "engine/formats/formats.h"

namespace twenty48::formats {

struct GridRow {
    const BoardLine* line = nullptr;
    /// Where a fault in the row as a whole is reported.
    std::string_view start;
    /// Nothing for a cell that was left blank between separators.
    std::vector<std::optional<BoardToken>> cells;
    /// How many ruled lines are above it.
    std::size_t band = 0;

    bool isBlank() const;
    bool isHollow() const { return line->role == BoardLine::Role::Hollow; }
    bool isStrokes() const { return isHollow() && !isBlank(); }
};

/// What some lines hold if they are one board. Its cells are not yet checked, nor are its rows' lengths.
struct BoardGrid {
    /// A row or a column that may or may not be one.
    struct Doubt {
        std::string_view at;
        bool isColumn = false;
    };

    std::vector<GridRow> rows;
    /// Nothing for spaces.
    std::optional<char> separator;
    /// It had bars down both sides.
    bool isFramed = false;
    /// How many ruled lines it has.
    std::size_t bandCount = 0;
    std::vector<Note> notes;
    std::vector<std::size_t> skippedLines;
    std::vector<std::size_t> skippedLabels;
    std::optional<Doubt> doubt;

    /// The length that most rows have, so that the odd one out gets the blame.
    std::size_t width() const;
    Size size() const { return {static_cast<int>(rows.size()), static_cast<int>(width())}; }
    bool isSquare() const { return rows.size() == width(); }
    bool hasBars() const { return separator == '|'; }
    /// Editors and chat programs strip the tabs that end a spreadsheet's rows.
    bool rowsMayEndEarly() const { return separator == '\t' && !writesEmptyCells(); }
    /// Whether rows with tiles have a zero or a sign for an empty cell.
    bool writesEmptyCells() const;
    bool leavesCellsBlank() const;
    /// One number that is no tile is a slip; several small ones are exponents.
    bool holdsExponents() const;
};

/// What stands directly above a board's first line.
enum class Above : std::uint8_t { Nothing, Title, TableHead };

/// `lines` must outlive the grid. Prose among them is passed over.
BoardGrid gridOf(LineSpan lines, Above above);

} // namespace twenty48::formats
