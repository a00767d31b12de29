#pragma once

#include "engine/formats/board_tokens.h"
#include "engine/formats/text.h"

namespace twenty48::formats {

/// A line of the text, or one row of a line that holds several.
struct BoardLine {
    enum class Role : std::uint8_t {
        Prose,
        Ruled,
        Hollow,  ///< Only blanks or strokes: a row of empty cells, or padding, or a ruled line.
        Faint,   ///< More like a title than a row: it is skipped only if the board is square without it.
        Suspect, ///< Shaped like a row: it is one if it stands next to the board.
        Row,
    };
    /// A label before the cells or a remark after them.
    enum class Aside : std::uint8_t {
        None,
        Marked, ///< Set off by a colon, an arrow, a bracket or a comment sign.
        Plain,
    };

    /// Counted from 1.
    std::size_t number = 0;
    std::size_t blanksBefore = 0;
    /// From the first token to the last, with any aside.
    std::string_view source;
    /// Without any aside.
    BoardTokens tokens;
    Role role = Role::Prose;
    Aside aside = Aside::None;
    /// Words stand before its cells.
    bool hasLabel = false;
    /// Which list of lists it is a row of, counted from 1.
    std::size_t list = 0;
    /// It was cut from its line at a slash.
    bool sharesLine = false;
    /// Opening brackets less closing ones.
    int unclosed = 0;
};

using LineSpan = std::span<const BoardLine>;

/// The lines of `piece`, which begins the text, that are not blank. Each row of a list of lists is a line of its own,
/// with the role `Row`. Throws `InputError` for such a list that is broken.
std::vector<BoardLine> boardLines(const Text& text, std::string_view piece);

} // namespace twenty48::formats
