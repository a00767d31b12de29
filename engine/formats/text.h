#pragma once

#include "engine/input_error.h"
#include "engine/tile.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace twenty48::formats {

/// Decoded input. Readers pass around views into it, and a view's place is only worked out for an error.
class Text {
public:
    /// Throws `InputError` if the bytes are too many, or are not text. They must outlive it.
    explicit Text(std::string_view bytes);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;

    std::string_view all() const { return m_text; }
    /// The empty view just after the last visible character.
    std::string_view end() const;

    /// `piece` is a view into this text, here and below.
    Place placeOf(std::string_view piece) const;
    InputError fault(std::string_view piece, Phrase cause, std::vector<std::string> arguments = {}) const;
    /// `form` is literal text of the format, the same in every language.
    InputError expected(std::string_view piece, std::string_view form) const;

    /// These throw `InputError` at `word`.
    std::uint64_t number(std::string_view word, std::uint64_t least, std::uint64_t most) const;
    Tile tile(std::string_view word) const;

    /// Gives what `action` returns, and puts any `InputError` from it at `piece`.
    template <typename Action>
    auto at(std::string_view piece, Action action) const
    {
        try {
            return action();
        } catch (const InputError& error) {
            throw error.at(placeOf(piece));
        }
    }

private:
    /// Stays empty for bytes that need no decoding.
    std::string m_decoded;
    std::string_view m_text;
};

constexpr bool isSpace(char character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr char upperCase(char character)
{
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

constexpr bool isLetter(char character)
{
    return upperCase(character) >= 'A' && upperCase(character) <= 'Z';
}

constexpr bool isLetterOrDigit(char character)
{
    return isDigit(character) || isLetter(character);
}

constexpr bool isOneOf(char character, std::string_view set)
{
    return set.find(character) != std::string_view::npos;
}

/// In either case.
bool isAnyWordOf(std::string_view word, std::span<const std::string_view> words);

/// One digit or more, and nothing else.
bool isDigits(std::string_view word);
std::string_view trimmed(std::string_view text);
/// Drops the characters of `before` from its front, and those of `after` from its end.
std::string_view withoutAny(std::string_view word, std::string_view before, std::string_view after);

/// Each takes its piece off the front of `rest`, and gives an empty view when none is left.
std::string_view takeWord(std::string_view& rest);
std::string_view takeUntil(std::string_view& rest, char separator);
/// The next line that is not blank, trimmed.
std::string_view takeLine(std::string_view& rest);

std::size_t countWords(std::string_view text);

/// Faults that several readers share.
InputError notATile(std::string_view word);
InputError unevenRow(std::size_t row, std::size_t cells, std::size_t expectedCells);
InputError nestedTooDeeply(int limit);
InputError tooLarge(std::size_t limitInBytes);
InputError missingEntry(std::string_view name);
InputError cutShort();

} // namespace twenty48::formats
