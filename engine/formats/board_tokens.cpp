#include "engine/formats/board_tokens.h"

#include "engine/formats/text.h"
#include "engine/formats/values.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <cstdlib>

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

std::string_view withoutAny(std::string_view word, std::string_view before, std::string_view after)
{
    word.remove_prefix(std::min(word.find_first_not_of(before), word.size()));
    return word.substr(0, word.find_last_not_of(after) + 1);
}

BoardToken emptyCell(std::string_view source)
{
    return {TokenKind::Cell, source, Tile(), Tile()};
}

bool isEmptySign(std::string_view word)
{
    constexpr std::array<std::string_view, 4> names{"null", "none", "nil", "empty"};
    const auto isRunOf = [&](std::string_view signs) { return word.find_first_not_of(signs) == word.npos; };
    // Markdown escapes these signs with a backslash.
    return isRunOf(".") || isRunOf("-\\") || isRunOf("_\\") || isRunOf("*\\") || isAnyWordOf(word, names);
}

/// Nothing unless all of `word` is a decimal number that starts with a digit or a minus and a digit; -1 if it is out of
/// range. libc++ has no `from_chars` for doubles, and `strtod` follows the locale, so it is never shown the point.
std::optional<double> decimalIn(std::string_view word)
{
    const auto take = [&](std::string_view signs) {
        const bool isThere = !word.empty() && isOneOf(word.front(), signs);
        word.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    const auto takeDigits = [&] {
        const std::string_view digits = word.substr(0, std::ranges::find_if_not(word, isDigit) - word.begin());
        word.remove_prefix(digits.size());
        return digits;
    };
    const double sign = take("-") ? -1 : 1;
    const std::string_view whole = takeDigits();
    const std::string_view fraction = take(".") ? takeDigits() : "";
    const bool hasPower = take("eE");
    const bool isPowerNegative = hasPower && !take("+") && take("-");
    const std::string_view power = hasPower ? takeDigits() : "0";
    if (whole.empty() || power.empty() || !word.empty())
        return std::nullopt;
    if (const std::optional<std::uint64_t> plain = parseNumber(whole); plain && fraction.empty() && !hasPower)
        return sign * static_cast<double>(*plain);

    constexpr std::uint64_t beyondAnyDouble = 1'000'000'000'000;
    const auto size =
        static_cast<std::int64_t>(std::min(parseNumber(power).value_or(beyondAnyDouble), beyondAnyDouble));
    const std::string pointless = std::string(whole).append(fraction) + 'e' +
                                  std::to_string((isPowerNegative ? -size : size) - std::ssize(fraction));
    errno = 0;
    const double number = std::strtod(pointless.c_str(), nullptr);
    return errno == ERANGE ? -1 : sign * number;
}

/// Nothing unless `word` is a number. Numeric programs print 2 as "2.", "2.0" or "2.00e+00".
std::optional<BoardToken> plainNumber(std::string_view word)
{
    const std::optional<double> decimal = decimalIn(word);
    if (!decimal)
        return std::nullopt;
    const double number = *decimal;
    BoardToken cell{TokenKind::Cell, word};
    if (number < 0 || number > std::ldexp(1.0, Tile::maxRank) || number != std::floor(number))
        return cell;
    cell.tile = isDigits(word) ? parseTile(word) : Tile::fromValue(static_cast<std::uint64_t>(number));
    if (number <= Tile::maxRank)
        cell.asExponent = Tile::fromRank(static_cast<int>(number));
    return cell;
}

struct ShortNumber {
    /// 0 if it is no tile.
    std::uint64_t rank = 0;
    bool rounded = false;
};

/// "16K" as the window draws it, "65k" in round thousands, or "2^14".
std::optional<ShortNumber> shortenedNumber(std::string_view word)
{
    if (word.starts_with("2^") && isDigits(word.substr(2)))
        return ShortNumber{parseNumber(word.substr(2)).value_or(0)};
    const std::size_t unit = word.empty() ? word.npos : std::string_view("KMGTPE").find(upperCase(word.back()));
    const std::optional<std::uint64_t> count = parseNumber(word.substr(0, word.size() - 1));
    if (unit == word.npos || !count)
        return std::nullopt;
    if (std::has_single_bit(*count))
        return ShortNumber{std::countr_zero(*count) + 10 * (unit + 1)};
    for (std::uint64_t rank = 15; rank < 20 && unit == 0; ++rank) {
        const std::uint64_t value = std::uint64_t{1} << rank;
        if (*count == value / 1000 || *count == (value + 500) / 1000)
            return ShortNumber{rank, true};
    }
    return ShortNumber();
}

/// Games mark the new tile, and pad cells; writers stress a tile.
std::optional<BoardToken> cellOf(std::string_view word)
{
    if (isEmptySign(word))
        return emptyCell(word);
    const std::string_view bare = withoutAny(word, "*_<>+\\", "*_<>!?\\");
    std::optional<BoardToken> cell = plainNumber(bare);
    if (const std::optional<ShortNumber> number = cell ? std::nullopt : shortenedNumber(bare)) {
        cell.emplace().kind = TokenKind::Cell;
        cell->rounded = number->rounded;
        if (number->rank >= 1 && number->rank <= Tile::maxRank)
            cell->tile = Tile::fromRank(static_cast<int>(number->rank));
    }
    if (cell)
        cell->source = word;
    return cell;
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
