#include "engine/formats/board_lines.h"

#include "engine/formats/values.h"

#include <algorithm>
#include <array>
#include <span>

namespace twenty48::formats {
namespace {

using Role = BoardLine::Role;

/// The ASCII sign that does a character's job, or 0.
char plainSignFor(char32_t character)
{
    constexpr std::array<std::pair<std::u32string_view, char>, 6> signs{{
        {U"\"'`~<>‘’“”„\u200B\u200E\u200F\u2060\uFE0F\uFEFF", ' '},
        {U"│┃┆┇┊┋╎╏║", '|'},
        {U"·•∙⋅・□⬜⬛", '.'},
        {U"({", '['},
        {U")}", ']'},
        {U"\r", '\n'},
    }};
    for (const auto& [characters, sign] : signs) {
        if (characters.find(character) != characters.npos)
            return sign;
    }
    return isDash(character) ? '-' : character >= U'─' && character <= U'╿' ? '=' : '\0';
}

/// A terminal's sequences that colour or clear mean nothing. One that moves the cursor puts text out of order.
std::size_t escapeLength(const Text& text, std::string_view rest)
{
    const std::string_view sequence = rest.substr(0, rest.find_first_not_of("0123456789;?[(", 1) + 1);
    if (sequence.empty() || !(isOneOf(sequence.back(), "mJKhl") || sequence == "\x1b(B" || sequence == "\x1b[H"))
        throw text.fault(
            rest, Phrase("Input", "this output moves the terminal's cursor: copy the board from the screen instead"));
    return sequence.size();
}

/// One of `signs`, and then just three digits.
bool beginsThousands(std::string_view rest, std::string_view signs)
{
    return rest.size() > 3 && isOneOf(rest.front(), signs) && isDigits(rest.substr(1, 3)) &&
           !isDigits(rest.substr(4, 1));
}

/// "1.024" or "1.048.576".
std::optional<Tile> groupedTileIn(std::string word)
{
    const bool isGrouped = word.size() > 4 && word.front() != '0' && beginsThousands(word.substr(word.size() - 4), ".");
    std::erase(word, '.');
    return isGrouped ? parseTile(word) : std::nullopt;
}

/// "1024", or as numeric programs print it: "1024.", "1024.0" or "1.024e+03".
std::optional<std::uint64_t> decimalIn(std::string_view word)
{
    const std::size_t end = std::min(word.find_first_of("eE"), word.size());
    const std::optional<std::uint64_t> power = end == word.size() ? 0 : parseNumber(trimmed(word.substr(end + 1), "+"));
    if (!power || *power > Tile::maxRank)
        return std::nullopt;
    std::string_view fraction = word.substr(0, end);
    const std::string whole(takeUntil(fraction, '.'));
    const std::string digits = whole + std::string(fraction).append(*power, '0');
    const std::size_t point = whole.size() + *power;
    return digits.find_first_not_of('0', point) == digits.npos ? parseNumber(digits.substr(0, point)) : std::nullopt;
}

/// "2^14", "16K" as the window draws it, or "65k" in round thousands.
std::optional<std::uint64_t> shortenedTileIn(std::string_view word)
{
    const std::size_t unit = std::string_view("KMGTPE").find(upperCase(word.back()));
    const std::optional<std::uint64_t> count = parseNumber(word.substr(0, word.size() - 1));
    for (int rank = 1; rank <= Tile::maxRank; ++rank) {
        const std::uint64_t value = Tile::fromRank(rank).value();
        const bool isInUnits = unit != word.npos && count > 0U &&
                               (count == value >> 10 * (unit + 1) || (unit == 0 && count == value / 1000));
        if (isInUnits || (word.starts_with("2^") && word.substr(2) == std::to_string(rank)))
            return value;
    }
    return std::nullopt;
}

std::string upperCased(std::string_view text)
{
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), upperCase);
    return upper;
}

TypedCell cellOf(std::string_view word)
{
    const std::string name = upperCased(word);
    if (trimmed(word, ".").empty() || trimmed(word, "-_\\").empty() || name == "NULL" || name == "NONE")
        return {word};
    // Markdown stresses a tile with these, and games pad it.
    const std::string_view bare = trimmed(word, "*_ ");
    if (bare.empty() || !isDigit(bare.front()))
        return {word, std::nullopt};
    if (const std::optional<Tile> tile = groupedTileIn(std::string(bare)))
        return {word, tile->value()};
    const std::optional<std::uint64_t> number = decimalIn(bare);
    return {word, number ? number : shortenedTileIn(bare)};
}

/// Makes "1,024" and "1 024" "1.024". No tile ends in the digits of another, so such a sign cannot part two cells.
void joinThousands(std::string& plain)
{
    constexpr std::size_t longestTile = 25;
    for (std::size_t start = 0; start < plain.size(); ++start) {
        if (!isDigit(plain[start]) || (start > 0 && (isDigit(plain[start - 1]) || plain[start - 1] == '.')))
            continue;
        std::string number = plain.substr(start, longestTile + 1) + ' ';
        for (std::size_t end = number.find_first_not_of("0123456789");
             beginsThousands(std::string_view(number).substr(end), ", "); end += 4) {
            number[end] = '.';
            if (groupedTileIn(number.substr(0, end + 4)))
                plain.replace(start, end + 4, number, 0, end + 4);
        }
    }
}

void replaceBrackets(const Text& text, std::string& plain)
{
    const auto hasBracketAfter = [&](std::size_t open) {
        return isOneOf(text.all()[text.all().find_first_not_of(" \t\r\n", open + 1)], "[({");
    };
    std::vector<std::size_t> opens;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (plain[at] == '[')
            opens.push_back(at);
        if (std::ssize(opens) > maxNesting)
            throw text.nestedTooDeeply(text.all().substr(at));
        if (plain[at] != ']' || opens.empty())
            continue;
        const std::size_t open = opens.back();
        opens.pop_back();
        const std::string_view inside = trimmed(std::string_view(plain).substr(open + 1, at - open - 1));
        plain[open] = ' ';
        if (inside.ends_with('/') && hasBracketAfter(open)) {
            std::ranges::replace_if(std::span(plain).subspan(open, at - open), isSpace, ' ');
            plain[open] = plain[at] = '\n';
        } else if (inside.find_first_of(" \t\n,;") != inside.npos) {
            plain[at] = '/';
        } else { // One cell, as in "[2][ ]".
            plain[at] = inside.empty() ? '.' : ' ';
            continue;
        }
        for (std::size_t next = at + 1; next < plain.size() && isOneOf(plain[next], " ,;/"); ++next)
            plain[next] = ' ';
    }
    // What is left of a list that was cut after a row.
    if (!opens.empty() && trimmed(plain).ends_with('/') && hasBracketAfter(opens.back()))
        throw text.cutShort();
}

/// A number such as "12,345" at the front. Nothing for one that goes on, as "12k" and "1.5" do.
std::optional<Score> pointsAt(std::string_view rest)
{
    std::string digits;
    for (; !rest.empty() && (isDigit(rest.front()) || beginsThousands(rest, ",. ")); rest.remove_prefix(1))
        digits.append(isDigit(rest.front()) ? 1 : 0, rest.front());
    rest.remove_prefix(rest.starts_with(".0") ? 2 : 0);
    const bool goesOn = !rest.empty() &&
                        (isLetterOrDigit(rest.front()) || (isOneOf(rest.front(), ".:") && isDigits(rest.substr(1, 1))));
    const std::optional<std::uint64_t> points = parseNumber(digits);
    return points && *points <= Score::maxPoints && !goesOn ? std::optional(Score(*points)) : std::nullopt;
}

/// Finds "Score: 128", "my score is 128" or "128 points", but not a best score. Gives the text before it.
std::string_view takeScore(BoardLine& line)
{
    constexpr std::string_view signs = " \t:=,;|*_-";
    const std::string upper = upperCased(line.source);
    const std::string_view words = upper;
    std::size_t start = words.find("SCORE");
    std::string_view number = start == words.npos ? "" : trimmed(words.substr(start + 5), signs);
    if (number.starts_with("IS "))
        number.remove_prefix(3);
    if (const std::size_t unit = std::min(words.find(" PTS"), words.find(" POINTS"));
        start == words.npos && unit != words.npos) {
        start = words.substr(0, unit).find_last_not_of("0123456789,.+") + 1;
        number = words.substr(start);
    }
    const auto isAfter = [&](std::string_view word) { return trimmed(words.substr(0, start), signs).ends_with(word); };
    if (std::ranges::none_of(std::array{"BEST", "HIGH", "HIGHEST", "HI", "TOP", "MAX", "AVERAGE", "MEILLEUR"}, isAfter))
        line.score = pointsAt(number);
    return line.score ? trimmed(line.source.substr(0, start), " ") : line.source;
}

/// Cuts `text` into the cells of `line`, at the strongest separator in it.
BoardLine withCells(BoardLine line, std::string_view text)
{
    text = trimmed(text, " ");
    // Bars down the sides only.
    if (std::ranges::count(text, '|') == 2 && text.starts_with('|') && text.ends_with('|') &&
        looseCellsOf(text).size() > 1)
        text = trimmed(text, "| ");
    const std::size_t separator = std::string_view("|;,\t").find_first_of(text);
    line.source = text;
    line.hasNumber = std::ranges::any_of(text, isDigit);
    line.separator = separator == text.npos ? ' ' : "|;,\t"[separator];
    for (std::size_t start = 0; line.separator != ' ' && start <= text.size();) {
        const std::size_t end = std::min(text.find(line.separator, start), text.size());
        line.cells.push_back(cellOf(trimmed(text.substr(start, end - start))));
        start = end + 1;
    }
    // Among cells that spaces part, a tab is only a wider space.
    const auto isSpaced = [](const TypedCell& cell) { return isOneOf(' ', cell.source); };
    if (line.separator == ' ' || (line.separator == '\t' && std::ranges::any_of(line.cells, isSpaced))) {
        line.separator = ' ';
        line.cells.clear();
        for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text))
            line.cells.push_back(cellOf(word));
    }
    const bool isRow = line.cells.size() > 1 && std::ranges::none_of(line.cells, &TypedCell::isWord);
    line.role = isRow ? Role::Row : line.cells.empty() ? Role::Blank : Role::Words;
    return line;
}

/// The rows that end at slashes, or else at semicolons. None unless all are rows.
std::vector<BoardLine> rowsOnLine(const BoardLine& line, std::string_view text)
{
    const char rowEnd = isOneOf('/', trimmed(text, "/ ")) || !isOneOf(';', text) ? '/' : ';';
    std::vector<BoardLine> rows;
    for (text = trimmed(text, " "); !text.empty();) {
        rows.push_back(withCells(line, trimmed(takeUntil(text, rowEnd), "/")));
        if (rows.back().role != Role::Row)
            return {};
        rows.back().rowOfLine = rows.size() == 1 && text.empty() ? 0 : rows.size();
    }
    return rows;
}

/// A frame, or a line under a title. A line of separate dashes or underscores is left to be judged as a row.
bool isRuledLine(std::string_view text)
{
    const std::vector<TypedCell> pieces = looseCellsOf(text);
    const bool isOneStroke = pieces.size() == 1 && pieces.front().source.size() > 1;
    return trimmed(text, " \t|-_=+:/\\").empty() && (isOneStroke || text.find_first_of("=+:") != text.npos);
}

} // namespace

std::string withPlainSigns(const Text& text)
{
    std::string plain;
    for (std::string_view rest = text.all(); !rest.empty(); rest = text.all().substr(plain.size())) {
        const std::string_view from = rest;
        const char sign = plainSignFor(takeCharacter(rest));
        const std::size_t length = from.size() - rest.size();
        if (from.starts_with("\r\n") || from.starts_with("&nbsp;") || from.starts_with('\x1b'))
            plain.append(from.front() == '\r' ? 1 : from.front() == '&' ? 6 : escapeLength(text, from), ' ');
        else if (sign == '|' || sign == '-') // A long dash is one sign, however many bytes it has.
            plain.append(1, sign).append(length - 1,
                                         sign == '-' && rest.starts_with(from.substr(0, length)) ? '-' : ' ');
        else
            plain += sign == '\0' ? std::string(from.substr(0, length)) : std::string(length, sign);
    }
    joinThousands(plain);
    replaceBrackets(text, plain);
    return plain;
}

std::vector<BoardLine> boardLinesOf(std::string_view plain)
{
    std::vector<BoardLine> lines;
    while (!plain.empty()) {
        BoardLine line{takeUntil(plain, '\n')};
        std::string_view text = takeScore(line);
        text.remove_suffix(line.score && text.ends_with('\t') ? 1 : 0);
        // Only a line that holds a whole board may begin with a label, as in "Board: 2 0/0 4".
        const std::size_t labelEnd = text.find_first_of(":=") + 1;
        std::vector<BoardLine> rows = rowsOnLine(line, text.substr(labelEnd));
        if (labelEnd > 0 && rows.size() == 1 && rows.front().cells.size() <= Size::maxSide)
            rows.clear();
        if (rows.empty())
            rows = {withCells(line, text)};
        if (isRuledLine(text))
            rows.front().role = Role::Rule;
        else if (line.score && looseCellsOf(text).empty() && rows.front().cells.size() < 3)
            rows = {{.source = line.source, .role = Role::Words, .score = line.score}};
        lines.insert(lines.end(), rows.begin(), rows.end());
    }
    return lines;
}

std::vector<TypedCell> looseCellsOf(std::string_view line)
{
    constexpr std::string_view separators = " \t|;,/";
    std::vector<TypedCell> cells;
    while (!(line = trimmed(line, separators)).empty()) {
        cells.push_back(cellOf(line.substr(0, line.find_first_of(separators))));
        line.remove_prefix(cells.back().source.size());
    }
    return cells;
}

} // namespace twenty48::formats
