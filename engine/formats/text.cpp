#include "engine/formats/text.h"

#include "engine/formats/values.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace twenty48::formats {

std::string_view Text::end() const
{
    const std::string_view visible = trimmed(m_text);
    return visible.substr(visible.size());
}

Place Text::placeOf(std::string_view piece) const
{
    Place place{1, 1};
    for (std::size_t at = 0; m_text.data() + at < piece.data(); ++at) {
        if (isLineEnd(m_text[at]) && m_text.substr(at, 2) != "\r\n")
            place = {place.line + 1, 1};
        else if (!isContinuationByte(m_text[at]))
            ++place.column;
    }
    return place;
}

InputError Text::fault(std::string_view piece, Phrase cause, std::vector<std::string> arguments) const
{
    return InputError(cause, std::move(arguments), placeOf(piece));
}

InputError Text::expected(std::string_view piece, std::string_view form) const
{
    return fault(piece, Phrase("Input", "found \"%1\" where \"%2\" belongs"), {clipped(piece), std::string(form)});
}

InputError Text::unevenRow(std::string_view piece, std::size_t row, std::size_t cells, std::size_t width) const
{
    return fault(piece, Phrase("Input", "the number of cells in row %1 is %2, but should be %3"),
                 {std::to_string(row + 1), std::to_string(cells), std::to_string(width)});
}

InputError Text::cutShort() const
{
    return fault(end(), Phrase("Input", "the text stops early: its end is missing"));
}

InputError Text::nestedTooDeeply(std::string_view piece) const
{
    return fault(piece, Phrase("Input", "brackets are nested more than %1 deep"), {std::to_string(maxNesting)});
}

std::uint64_t Text::number(std::string_view word, std::uint64_t least, std::uint64_t most) const
{
    const std::optional<std::uint64_t> value = parseNumber(word);
    if (!value || *value < least || *value > most) {
        throw fault(word, Phrase("Input", "\"%1\" is not a whole number from %2 to %3"),
                    {clipped(word), std::to_string(least), std::to_string(most)});
    }
    return *value;
}

Tile Text::tile(std::string_view word) const
{
    if (const std::optional<Tile> parsed = parseTile(word))
        return *parsed;
    throw notATile(word).at(placeOf(word));
}

void Text::readRow(std::string_view cells, Board& board, int row) const
{
    if (const std::size_t count = countWords(cells); std::cmp_not_equal(count, board.size().cols))
        throw unevenRow(cells, row, count, board.size().cols);
    for (int col = 0; col < board.size().cols; ++col)
        board[{row, col}] = tile(takeWord(cells));
}

InputError notATile(std::string_view word)
{
    return InputError(Phrase("Input", "\"%1\" is not a tile: a cell holds 0 or a power of two from 2 to 2^62"),
                      {clipped(word)});
}

bool isDigits(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, isDigit);
}

std::size_t countWords(std::string_view text)
{
    std::size_t count = 0;
    while (!takeWord(text).empty())
        ++count;
    return count;
}

std::string_view trimmed(std::string_view text, std::string_view characters)
{
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view takeWord(std::string_view& rest)
{
    const auto start = std::ranges::find_if_not(rest, isSpace);
    const std::string_view word(start, std::find_if(start, rest.end(), isSpace));
    rest = {word.end(), rest.end()};
    return word;
}

std::string_view takeUntil(std::string_view& rest, char separator)
{
    const std::string_view piece = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
    return piece;
}

std::string_view takeLine(std::string_view& rest)
{
    const auto start = std::ranges::find_if_not(rest, isSpace);
    const std::string_view line(start, std::find_if(start, rest.end(), isLineEnd));
    rest = {line.end(), rest.end()};
    return trimmed(line);
}

char32_t takeCharacter(std::string_view& rest)
{
    const auto lead = static_cast<unsigned char>(rest.front());
    rest.remove_prefix(1);
    const int length = std::countl_one(lead);
    char32_t character = lead & 0xFFU >> length;
    for (int index = 1; index < length; ++index) {
        if (rest.empty() || !isContinuationByte(rest.front()))
            return replacementCharacter;
        character = character << 6 | (static_cast<unsigned char>(rest.front()) & 0x3FU);
        rest.remove_prefix(1);
    }
    return length == 1 ? replacementCharacter : character;
}

} // namespace twenty48::formats
