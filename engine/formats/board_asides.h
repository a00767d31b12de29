#pragma once

#include "engine/formats/board_lines.h"

namespace twenty48::formats {

/// How a row is divided. Rows of one board have equal shapes.
struct RowShape {
    /// Nothing for spaces.
    std::optional<char> separator;
    /// The pieces that it is divided into. A frame of bars adds two.
    std::size_t fields = 0;

    bool operator==(const RowShape&) const = default;
};

RowShape shapeOf(TokenSpan row);
bool isFramed(TokenSpan row);

/// Three letters or more, which a slip in a cell seldom has.
bool isLongWord(const BoardToken& token);

/// Without brackets. Rows in brackets of their own get a slash between them.
BoardTokens withoutBrackets(TokenSpan tokens);

/// The rows between the slashes, or the whole if the slashes divide no rows, as in a date.
std::vector<TokenSpan> rowsIn(TokenSpan tokens);

/// What would be left of a line without its label and its remark.
struct LineCore {
    BoardTokens tokens;
    BoardLine::Aside aside = BoardLine::Aside::None;
};

/// The ways to cut a line, likeliest first. There are none if the words around its cells may be slips.
std::vector<LineCore> coresOf(TokenSpan line);

} // namespace twenty48::formats
