#pragma once

#include "engine/tile.h"

#include <optional>
#include <string_view>
#include <vector>

namespace twenty48::formats {

/// A piece of a typed board. Spaces and quotes make none.
struct BoardToken {
    enum class Kind : std::uint8_t {
        Cell, ///< A number, or a sign for an empty cell.
        Word,
        Separator, ///< One of | ; , and tab.
        Slash,
        LineEnd,
        Open,
        Close,
    };

    Kind kind = Kind::Word;
    std::string_view source;
    /// Nothing for a word, or for a number that is no tile.
    std::optional<Tile> tile = {};

    bool isItem() const { return kind == Kind::Cell || kind == Kind::Word; }
};

using BoardTokens = std::vector<BoardToken>;

BoardTokens boardTokens(std::string_view text);

} // namespace twenty48::formats
