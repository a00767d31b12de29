#include "engine/formats/text.h"

#include "engine/formats/encoding.h"
#include "engine/formats/formats.h"
#include "engine/formats/values.h"

#include <algorithm>
#include <utility>

namespace twenty48::formats {

Text::Text(std::string_view bytes)
{
    if (bytes.size() > maxInputBytes)
        throw tooLarge(maxInputBytes);
    if (!isNormalised(bytes))
        bytes = m_decoded = normalised(bytes);
    m_text = bytes;
}

std::string_view Text::end() const
{
    const std::string_view visible = trimmed(m_text);
    return visible.substr(visible.size());
}

Place Text::placeOf(std::string_view piece) const
{
    const std::string_view before = all().substr(0, static_cast<std::size_t>(piece.data() - m_text.data()));
    const std::string_view onItsLine = before.substr(before.rfind('\n') + 1);
    return {1 + static_cast<std::size_t>(std::ranges::count(before, '\n')),
            1 + onItsLine.size() - static_cast<std::size_t>(std::ranges::count_if(onItsLine, isContinuationByte))};
}

InputError Text::fault(std::string_view piece, Phrase cause, std::vector<std::string> arguments) const
{
    return InputError(cause, std::move(arguments), placeOf(piece));
}

InputError Text::expected(std::string_view piece, std::string_view form) const
{
    return fault(piece, Phrase("Input", "found \"%1\" where \"%2\" belongs"), {clipped(piece), std::string(form)});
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

bool isAnyWordOf(std::string_view word, std::span<const std::string_view> words)
{
    return std::ranges::any_of(
        words, [&](std::string_view other) { return std::ranges::equal(word, other, {}, upperCase, upperCase); });
}

bool isDigits(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, isDigit);
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view withoutAny(std::string_view word, std::string_view before, std::string_view after)
{
    word.remove_prefix(std::min(word.find_first_not_of(before), word.size()));
    return word.substr(0, word.find_last_not_of(after) + 1);
}

std::string_view takeWord(std::string_view& rest)
{
    while (!rest.empty() && isSpace(rest.front()))
        rest.remove_prefix(1);
    const std::string_view word(rest.begin(), std::ranges::find_if(rest, isSpace));
    rest.remove_prefix(word.size());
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
    while (!rest.empty() && isSpace(rest.front()))
        rest.remove_prefix(1);
    return trimmed(takeUntil(rest, '\n'));
}

std::size_t countWords(std::string_view text)
{
    std::size_t count = 0;
    while (!takeWord(text).empty())
        ++count;
    return count;
}

InputError notATile(std::string_view word)
{
    return InputError(Phrase("Input", "\"%1\" is not a tile: a cell holds 0 or a power of two from 2 to 2^62"),
                      {clipped(word)});
}

InputError unevenRow(std::size_t row, std::size_t cells, std::size_t expectedCells)
{
    return InputError(Phrase("Input", "the number of cells in row %1 is %2, but should be %3"),
                      {std::to_string(row), std::to_string(cells), std::to_string(expectedCells)});
}

InputError nestedTooDeeply(int limit)
{
    return InputError(Phrase("Input", "brackets are nested more than %1 deep"), {std::to_string(limit)});
}

InputError tooLarge(std::size_t limitInBytes)
{
    return InputError(Phrase("Input", "this is too large: the limit for its format is %1 MiB"),
                      {std::to_string(limitInBytes >> 20)});
}

InputError missingEntry(std::string_view name)
{
    return InputError(Phrase("Input", "the entry \"%1\" is missing or of the wrong kind"), {std::string(name)});
}

InputError cutShort()
{
    return InputError(Phrase("Input", "the text stops early: its end is missing"));
}

} // namespace twenty48::formats
