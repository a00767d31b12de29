#pragma once

#include "engine/tile.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace twenty48::formats {

/// A piece of a typed board. Spaces, quotes and the ">" of a quoted message make none.
struct BoardToken {
    enum class Kind : std::uint8_t {
        Cell, ///< A number, or a sign for an empty cell.
        Word,
        Separator, ///< One of `cellSeparators`.
        Slash,
        LineEnd,
        Open,
        Close,
    };

    Kind kind = Kind::Word;
    std::string_view source;
    /// Nothing for a word, or for a number that is no tile.
    std::optional<Tile> tile = {};
    /// The tile that it is in a grid of exponents.
    std::optional<Tile> asExponent = {};
    /// Written in round thousands, as "65k".
    bool rounded = false;
    /// The spaces next to it, up to 255.
    std::uint8_t spacesBefore = 0;
    std::uint8_t spacesAfter = 0;

    bool isCell() const { return kind == Kind::Cell; }
    bool isWord() const { return kind == Kind::Word; }
    bool isItem() const { return isCell() || isWord(); }
    bool isSeparator() const { return kind == Kind::Separator; }
    bool isBar() const { return source == "|"; }
    bool isTab() const { return source == "\t"; }
    bool isSlash() const { return kind == Kind::Slash; }
    bool isBracket() const { return kind == Kind::Open || kind == Kind::Close; }
    bool isEmptyCell() const { return tile == Tile(); }
    /// Dashes, underscores or stars, which write empty cells but also draw lines.
    bool isStroke() const { return isEmptyCell() && source.find_first_not_of("-_*\\") == std::string_view::npos; }
    /// An arrow or a comment sign.
    bool opensRemark() const;
};

using BoardTokens = std::vector<BoardToken>;
using TokenSpan = std::span<const BoardToken>;

/// The one that is likeliest to divide cells comes first.
inline constexpr std::string_view cellSeparators = "|&;,\t";

BoardTokens boardTokens(std::string_view text);

/// The runs of tokens between those spelled `divider`, empty runs too.
std::vector<TokenSpan> splitTokens(TokenSpan tokens, char divider);
template <typename Predicate>
std::size_t countTokens(TokenSpan tokens, Predicate predicate)
{
    return static_cast<std::size_t>(std::ranges::count_if(tokens, predicate));
}

std::size_t countItems(TokenSpan tokens);
std::size_t countSeparators(TokenSpan tokens, char separator);
/// Whether no more than one item stands between one `separator` and the next.
bool dividesCells(TokenSpan tokens, char separator);

} // namespace twenty48::formats
