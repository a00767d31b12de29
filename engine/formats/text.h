#pragma once

#include "engine/board.h"
#include "engine/input_error.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace twenty48::formats {

/// The whole input. Readers pass around views into it, and a view's place is only worked out for an error.
class Text {
public:
    explicit Text(std::string_view utf8) : m_text(utf8) {}

    std::string_view all() const { return m_text; }
    /// The empty view just after the last visible character.
    std::string_view end() const;

    /// `piece` is a view into this text, here and below.
    Place placeOf(std::string_view piece) const;
    InputError fault(std::string_view piece, Phrase cause, std::vector<std::string> arguments = {}) const;
    /// `form` is literal text of the format, the same in every language.
    InputError expected(std::string_view piece, std::string_view form) const;
    InputError unevenRow(std::string_view piece, std::size_t row, std::size_t cells, std::size_t width) const;
    InputError cutShort() const;
    InputError nestedTooDeeply(std::string_view piece) const;

    /// These throw `InputError` at the word that is wrong.
    std::uint64_t number(std::string_view word, std::uint64_t least, std::uint64_t most) const;
    Tile tile(std::string_view word) const;
    /// Fills one row of `board` from face values with spaces between them.
    void readRow(std::string_view cells, Board& board, int row) const;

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
    std::string_view m_text;
};

InputError notATile(std::string_view word);

/// How deep brackets may go, in JSON and around a typed board.
inline constexpr int maxNesting = 16;
/// Stands for bytes that are not UTF-8.
inline constexpr char32_t replacementCharacter = 0xFFFD;

constexpr bool isOneOf(char character, std::string_view set)
{
    return set.find(character) != std::string_view::npos;
}

constexpr bool isAscii(char byte)
{
    return static_cast<unsigned char>(byte) < 0x80;
}

constexpr bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

constexpr bool isLineEnd(char character)
{
    return character == '\n' || character == '\r';
}

constexpr bool isSpace(char character)
{
    return character == ' ' || character == '\t' || isLineEnd(character);
}

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr char upperCase(char character)
{
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

constexpr bool isLetterOrDigit(char character)
{
    return isDigit(character) || (upperCase(character) >= 'A' && upperCase(character) <= 'Z');
}

constexpr bool isDash(char32_t character)
{
    return character == '-' || (character >= U'‐' && character <= U'―') || character == U'−';
}

/// One digit or more, and nothing else.
bool isDigits(std::string_view word);
std::size_t countWords(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view characters = " \t\r\n");

/// Each takes its piece off the front of `rest`, and gives an empty view when none is left.
std::string_view takeWord(std::string_view& rest);
std::string_view takeUntil(std::string_view& rest, char separator);
/// The next line that is not blank, trimmed.
std::string_view takeLine(std::string_view& rest);
/// `rest` must not be empty.
char32_t takeCharacter(std::string_view& rest);

} // namespace twenty48::formats
