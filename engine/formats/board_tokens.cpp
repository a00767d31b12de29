#include "engine/formats/board_tokens.h"

#include "engine/formats/board_cells.h"
#include "engine/formats/text.h"
#include "engine/formats/values.h"

#include <algorithm>
#include <array>

namespace twenty48::formats {
namespace {

using TokenKind = BoardToken::Kind;

constexpr std::string_view ignoredInBoards = " \"'`~";

std::optional<TokenKind> punctuationKind(char character)
{
    if (isOneOf(character, cellSeparators))
        return TokenKind::Separator;
    if (isOneOf(character, "[({"))
        return TokenKind::Open;
    if (isOneOf(character, "])}"))
        return TokenKind::Close;
    if (character == '/')
        return TokenKind::Slash;
    return character == '\n' ? std::optional(TokenKind::LineEnd) : std::nullopt;
}

bool endsBoardWord(char character)
{
    return punctuationKind(character) || isOneOf(character, ignoredInBoards);
}

/// A tile with thousands separators, such as "16,384". No such tile can be read as two smaller ones.
std::optional<BoardToken> groupedTile(std::string_view rest)
{
    constexpr std::size_t maxDigits = 19;
    const std::size_t start = rest.substr(0, 3).find_first_not_of("*_");
    if (start == rest.npos)
        return std::nullopt;
    std::size_t end = std::min(rest.find_first_not_of("0123456789", start), rest.size());
    if (end == start || end - start > 3 || rest[start] == '0')
        return std::nullopt;
    std::string digits(rest.substr(start, end - start));
    while (digits.size() < maxDigits && end + 4 <= rest.size() && isDigits(rest.substr(end + 1, 3)) &&
           isOneOf(rest[end], ",.' ")) {
        digits += rest.substr(end + 1, 3);
        end += 4;
        const std::size_t marked = std::min(rest.find_first_not_of("*_", end), rest.size());
        const std::optional<Tile> tile = parseTile(digits);
        if (tile && (marked == rest.size() || endsBoardWord(rest[marked])))
            return BoardToken{TokenKind::Cell, rest.substr(0, marked), tile};
    }
    return std::nullopt;
}

/// What a program writes in a cell that has no value: "n/a", "NaN", or a spreadsheet's error such as "#DIV/0!".
/// As a word it could pass its row off as a title.
std::optional<BoardToken> failedCell(std::string_view rest)
{
    constexpr std::array<std::string_view, 4> noValueSigns{"n/a", "nan", "inf", "infinity"};
    const auto endsCell = [](char character) { return character != '/' && endsBoardWord(character); };
    constexpr std::size_t longestSign = 16;
    const std::string_view start = rest.substr(0, longestSign);
    const std::string_view word(start.begin(), std::ranges::find_if(start, endsCell));
    const auto isCapital = [](char character) { return character >= 'A' && character <= 'Z'; };
    const bool isError =
        word.size() > 2 && word[0] == '#' && isCapital(word[1]) && (isCapital(word[2]) || word[2] == '/');
    if (isError || isAnyWordOf(word, noValueSigns))
        return BoardToken{TokenKind::Cell, word};
    return std::nullopt;
}

/// One cell in brackets of its own: "[ 2]", "[  ]", "(4)" or "> 2 <".
std::optional<BoardToken> wrappedCell(std::string_view rest)
{
    constexpr std::size_t widestCell = 24;
    const std::size_t pair = std::string_view("[({<>").find(rest.front());
    const std::size_t end = pair == rest.npos ? pair : rest.substr(0, widestCell).find("])}><"[pair], 1);
    if (end == rest.npos || rest.substr(end).starts_with("<-"))
        return std::nullopt;
    const std::string_view source = rest.substr(0, end + 1);
    const std::string_view inside = withoutAny(rest.substr(1, end - 1), " ", " ");
    if (inside.empty())
        return source.front() == '[' || source.starts_with("( ") ? std::optional(emptyCell(source)) : std::nullopt;
    if (inside.front() == '+') // The points that a move gained.
        return std::nullopt;
    std::optional<BoardToken> cell = groupedTile(inside);
    if (!cell || cell->source != inside)
        cell = cellOf(inside);
    if (cell)
        cell->source = source;
    return cell;
}

/// Such as "12/25/2026", whose slashes divide no rows.
std::optional<BoardToken> dateAt(std::string_view rest)
{
    constexpr std::size_t longestDate = 10;
    const std::string_view date = rest.substr(0, rest.substr(0, longestDate + 1).find_first_not_of("0123456789/"));
    if (date.size() > longestDate || std::ranges::count(date, '/') != 2 || !isDigit(date.front()) ||
        !isDigit(date.back()))
        return std::nullopt;
    for (std::string_view parts = date; !parts.empty();) {
        if (const std::string_view part = takeUntil(parts, '/'); part.size() == 4 && !parseTile(part))
            return BoardToken{TokenKind::Word, date};
    }
    return std::nullopt;
}

/// A link is one word, and a label such as "score=" ends at its sign.
std::string_view wordAt(std::string_view rest)
{
    if (rest.starts_with("http://") || rest.starts_with("https://"))
        return takeWord(rest);
    const bool isName = isLetter(rest.front());
    std::size_t length = 1;
    while (length < rest.size() && !endsBoardWord(rest[length]) && !rest.substr(length).starts_with("<-") &&
           !(isName && isOneOf(rest[length - 1], ":=")))
        ++length;
    return rest.substr(0, length);
}

BoardToken tokenAt(std::string_view rest, bool startsLine)
{
    if (const std::optional<BoardToken> wrapped = wrappedCell(rest))
        return *wrapped;
    if (rest.starts_with("//")) {
        const std::string_view after = withoutAny(rest.substr(2, 4), " ", "");
        if (startsLine || (!after.empty() && isLetter(after.front())))
            return {TokenKind::Word, rest.substr(0, 2)};
    }
    if (startsLine && isDigit(rest.front()) && (rest.substr(1).starts_with(") ") || rest.substr(1).starts_with(")\n")))
        return {TokenKind::Word, rest.substr(0, 2)}; // An item of a numbered list.
    if (const std::optional<TokenKind> kind = punctuationKind(rest.front()))
        return {*kind, rest.substr(0, 1)};
    if (const std::optional<BoardToken> grouped = groupedTile(rest))
        return *grouped;
    if (const std::optional<BoardToken> failed = failedCell(rest))
        return *failed;
    if (const std::optional<BoardToken> date = dateAt(rest))
        return *date;
    const std::string_view word = wordAt(rest);
    return cellOf(word).value_or(BoardToken{TokenKind::Word, word});
}

/// The length of what means nothing at the front of `rest`.
std::size_t ignoredLength(std::string_view rest, bool startsLine)
{
    if (isOneOf(rest.front(), ignoredInBoards) || (startsLine && rest.front() == '>' && !wrappedCell(rest)))
        return 1;
    for (const std::string_view markup : {"&nbsp;", "<br>", "\\hline"}) {
        if (rest.starts_with(markup))
            return markup.size();
    }
    if (rest.front() == '\\' && (rest.size() == 1 || !isOneOf(rest[1], "-_*")))
        return 1;
    return 0;
}

/// The numbers in "Score: 128" and "64 pts" are no cells, wherever they stand.
void unmarkCounts(BoardTokens& tokens)
{
    constexpr std::array<std::string_view, 9> labels{"score", "best",  "hi",  "highest", "moves",
                                                     "turns", "steps", "max", "sum"};
    constexpr std::array<std::string_view, 2> units{"pts", "points"};
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        BoardToken& first = tokens[index];
        BoardToken& second = tokens[index + 1];
        const bool endsThere = index + 2 == tokens.size() || !tokens[index + 2].isCell();
        if (first.isWord() && second.isCell() && endsThere && isAnyWordOf(withoutAny(first.source, "*", ":=*"), labels))
            second = {TokenKind::Word, second.source};
        else if (first.isCell() && isAnyWordOf(second.source, units))
            first = {TokenKind::Word, first.source};
    }
}

/// A legend such as "0 = empty" or ". is empty" holds no cells.
void unmarkLegends(BoardTokens& tokens)
{
    constexpr std::array<std::string_view, 4> links{"=", "is", "are", "means"};
    constexpr std::array<std::string_view, 1> meaning{"empty"};
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        if (!tokens[index].isItem() || !isAnyWordOf(tokens[index + 1].source, links) ||
            !isAnyWordOf(tokens[index + 2].source, meaning))
            continue;
        for (BoardToken& token : std::span(tokens).subspan(index, 3))
            token = {TokenKind::Word, token.source};
    }
}

} // namespace

bool BoardToken::opensRemark() const
{
    constexpr std::array<std::string_view, 9> signs{"<-", "<=", "<<", "->", "-->", "=>", "//", "\u2190", "\u2192"};
    const bool isComment = source.starts_with('#') && (source.size() == 1 || isLetter(source[1]));
    return isWord() &&
           (isComment || std::ranges::any_of(signs, [&](std::string_view sign) { return source.starts_with(sign); }));
}

BoardTokens boardTokens(std::string_view text)
{
    const auto countSpaces = [](const auto& first, const auto& last) {
        const auto end = std::find_if(first, last, [](char character) { return character != ' '; });
        return static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(end - first, UINT8_MAX));
    };
    BoardTokens tokens;
    bool startsLine = true;
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::size_t length = ignoredLength(rest, startsLine)) {
            rest.remove_prefix(length);
            continue;
        }
        BoardToken& token = tokens.emplace_back(tokenAt(rest, startsLine));
        token.spacesBefore = countSpaces(text.rbegin() + std::ssize(rest), text.rend());
        rest.remove_prefix(token.source.size());
        token.spacesAfter = countSpaces(rest.begin(), rest.end());
        startsLine = token.kind == TokenKind::LineEnd || (startsLine && token.isTab());
    }
    unmarkCounts(tokens);
    unmarkLegends(tokens);
    return tokens;
}

std::vector<TokenSpan> splitTokens(TokenSpan tokens, char divider)
{
    std::vector<TokenSpan> runs;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= tokens.size(); ++index) {
        if (index == tokens.size() || (!tokens[index].isItem() && tokens[index].source.front() == divider)) {
            runs.push_back(tokens.subspan(start, index - start));
            start = index + 1;
        }
    }
    return runs;
}

std::size_t countItems(TokenSpan tokens)
{
    return countTokens(tokens, &BoardToken::isItem);
}

std::size_t countSeparators(TokenSpan tokens, char separator)
{
    return countTokens(
        tokens, [&](const BoardToken& token) { return token.isSeparator() && token.source.front() == separator; });
}

bool dividesCells(TokenSpan tokens, char separator)
{
    return std::ranges::all_of(splitTokens(tokens, separator), [](TokenSpan field) { return countItems(field) <= 1; });
}

} // namespace twenty48::formats
