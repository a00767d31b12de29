#pragma once

#include "engine/formats/board_tokens.h"

namespace twenty48::formats {

BoardToken emptyCell(std::string_view source);
/// The cell that one word of a typed board spells; nothing unless it is a number or a sign for an empty cell.
std::optional<BoardToken> cellOf(std::string_view word);

} // namespace twenty48::formats
