#pragma once

#include "engine/formats/board_grid.h"

namespace twenty48::formats {

/// Where in a text its first board is.
struct BoardLayout {
    BoardGrid grid;
    /// These four make up the text.
    LineSpan above;
    LineSpan board;
    LineSpan below;
    /// From the second board to the end.
    LineSpan later;
};

/// Nothing if no line is a row. Throws `InputError` if it cannot tell which rows make up the first board.
std::optional<BoardLayout> layoutOf(const Text& text, LineSpan lines);

} // namespace twenty48::formats
