#include "engine/formats/board_tokens.h"

#include "engine/formats/text.h"
#include "engine/formats/values.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace twenty48::formats {
namespace {

constexpr std::string_view ignoredInBoards = " \"'`";

std::optional<BoardToken::Kind> punctuationKind(char character)
{
    switch (character) {
    case '|':
    case ';':
    case ',':
    case '\t':
        return BoardToken::Kind::Separator;
    case '/':
        return BoardToken::Kind::Slash;
    case '\n':
        return BoardToken::Kind::LineEnd;
    case '[':
    case '(':
    case '{':
        return BoardToken::Kind::Open;
    case ']':
    case ')':
    case '}':
        return BoardToken::Kind::Close;
    default:
        return std::nullopt;
    }
}

bool endsBoardWord(char character)
{
    return punctuationKind(character) || ignoredInBoards.find(character) != std::string_view::npos;
}

/// Nothing unless `word` is a number. Numeric programs print 2 as "2.", "2.0" or "2.00e+00".
std::optional<double> typedNumber(std::string_view word)
{
    double number = -1; // Stays so if it is out of range.
    const char* const first = word.data();
    const char* const last = first + word.size();
    const bool parsed = std::from_chars(first, last, number).ptr == last;
    return parsed && isDigit(word[word.starts_with('-') ? 1 : 0]) ? std::optional(number) : std::nullopt;
}

std::optional<Tile> tileOfNumber(std::string_view word, double number)
{
    if (isDigits(word))
        return parseTile(word);
    const bool whole = number >= 0 && number <= std::ldexp(1.0, Tile::maxRank) && number == std::floor(number);
    return whole ? Tile::fromValue(static_cast<std::uint64_t>(number)) : std::nullopt;
}

/// A tile with thousands separators, such as "16,384". No such tile can be read as two smaller ones.
std::optional<BoardToken> groupedTile(std::string_view rest)
{
    constexpr std::size_t maxDigits = 19;
    auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest, isDigit) - rest.begin());
    if (length == 0 || length > 3 || rest.front() == '0')
        return std::nullopt;
    std::string digits(rest.substr(0, length));
    while (digits.size() < maxDigits && length + 4 <= rest.size() && isDigits(rest.substr(length + 1, 3)) &&
           std::string_view(",.' ").find(rest[length]) != std::string_view::npos) {
        digits += rest.substr(length + 1, 3);
        length += 4;
        const std::optional<Tile> tile = parseTile(digits);
        if (tile && (length == rest.size() || endsBoardWord(rest[length])))
            return BoardToken{BoardToken::Kind::Cell, rest.substr(0, length), tile};
    }
    return std::nullopt;
}

/// What a program writes in a cell that has no value: "n/a", "NaN", or a spreadsheet's error such as "#DIV/0!".
/// As a word it could pass its row off as a title.
std::optional<BoardToken> failedCell(std::string_view rest)
{
    constexpr std::array<std::string_view, 4> noValueSigns{"n/a", "N/A", "NaN", "nan"};
    const auto endsCell = [](char character) { return character != '/' && endsBoardWord(character); };
    constexpr std::size_t longestSign = 16;
    const std::string_view start = rest.substr(0, longestSign);
    const std::string_view word(start.begin(), std::ranges::find_if(start, endsCell));
    const auto isCapital = [](char character) { return character >= 'A' && character <= 'Z'; };
    const bool isError =
        word.size() > 2 && word[0] == '#' && isCapital(word[1]) && (isCapital(word[2]) || word[2] == '/');
    if (isError || std::ranges::find(noValueSigns, word) != noValueSigns.end())
        return BoardToken{BoardToken::Kind::Cell, word};
    return std::nullopt;
}

BoardToken itemAt(std::string_view rest)
{
    constexpr std::array<std::string_view, 6> emptySigns{".", "-", "_", "null", "None", "nil"};
    if (const std::optional<BoardToken> grouped = groupedTile(rest))
        return *grouped;
    if (const std::optional<BoardToken> failed = failedCell(rest))
        return *failed;
    const std::string_view word(rest.begin(), std::ranges::find_if(rest, endsBoardWord));
    if (std::ranges::find(emptySigns, word) != emptySigns.end())
        return {BoardToken::Kind::Cell, word, Tile()};
    if (const std::optional<double> number = typedNumber(word))
        return {BoardToken::Kind::Cell, word, tileOfNumber(word, *number)};
    return {BoardToken::Kind::Word, word};
}

} // namespace

BoardTokens boardTokens(std::string_view text)
{
    BoardTokens tokens;
    while (!text.empty()) {
        if (ignoredInBoards.find(text.front()) != std::string_view::npos) {
            text.remove_prefix(1);
            continue;
        }
        const std::optional<BoardToken::Kind> kind = punctuationKind(text.front());
        tokens.push_back(kind ? BoardToken{*kind, text.substr(0, 1)} : itemAt(text));
        text.remove_prefix(tokens.back().source.size());
    }
    return tokens;
}

} // namespace twenty48::formats
