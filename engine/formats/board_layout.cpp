#include "engine/formats/board_layout.h"

#include <algorithm>
#include <span>
#include <utility>

namespace twenty48::formats {
namespace {

using TokenKind = BoardToken::Kind;

constexpr int maxListDepth = 16;

auto ofKind(TokenKind kind)
{
    return [kind](const BoardToken& token) { return token.kind == kind; };
}

std::size_t countKind(const BoardTokens& tokens, TokenKind kind)
{
    return static_cast<std::size_t>(std::ranges::count_if(tokens, ofKind(kind)));
}

/// The index of the bracket that opens the first row of a list of rows.
std::optional<std::size_t> firstListRow(const BoardTokens& tokens)
{
    std::optional<std::size_t> open;
    std::optional<std::size_t> closedRow;
    bool hasCell = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const BoardToken& token = tokens[index];
        if (token.kind == TokenKind::Open) {
            if (closedRow)
                return closedRow;
            open = index;
            hasCell = false;
        } else if (token.kind == TokenKind::Close) {
            closedRow = hasCell ? open : std::nullopt;
            open.reset();
        } else if (token.isItem()) {
            // One cell in brackets is more likely part of a title, such as "Game (2)".
            hasCell = hasCell || (token.kind == TokenKind::Cell && open && index > *open + 1);
            closedRow.reset();
        }
    }
    return std::nullopt;
}

void checkBrackets(const Text& text, const BoardTokens& tokens)
{
    int depth = 0;
    for (const BoardToken& token : tokens) {
        if (token.kind == TokenKind::Open && ++depth > maxListDepth)
            throw nestedTooDeeply(maxListDepth).at(text.placeOf(token.source));
        if (token.kind == TokenKind::Close && depth > 0)
            --depth;
    }
    if (depth > 0)
        throw cutShort().at(text.placeOf(text.end()));
}

/// Reads rows in brackets up to the end of the list that holds them or, if there is none, up to a note.
std::vector<BoardTokens> listRows(const Text& text, std::span<const BoardToken> tokens, std::size_t firstRow)
{
    const auto before = tokens.first(firstRow);
    const bool enclosed = std::ranges::count_if(before, ofKind(TokenKind::Open)) >
                          std::ranges::count_if(before, ofKind(TokenKind::Close));
    std::vector<BoardTokens> rows;
    bool inRow = false;
    for (const BoardToken& token : tokens.subspan(firstRow)) {
        if (token.kind == TokenKind::Open && !inRow) {
            rows.emplace_back();
            inRow = true;
        } else if (token.kind == TokenKind::Close) {
            if (!std::exchange(inRow, false))
                break;
            if (rows.back().empty())
                throw notATile({}).at(text.placeOf(token.source));
        } else if (inRow && token.kind != TokenKind::LineEnd && token.source != "\t") {
            rows.back().push_back(token);
        } else if (token.kind == TokenKind::Word && !enclosed) {
            break;
        } else if (token.isItem()) {
            throw text.expected(token.source, "[");
        }
    }
    return rows;
}

/// Such as "+----+----+", or the line under a Markdown table's head.
bool isRuledLine(const BoardTokens& line)
{
    return countKind(line, TokenKind::Word) > 0 && std::ranges::all_of(line, [](const BoardToken& token) {
               return !token.isItem() || token.source.find_first_not_of("-+=:_") == std::string_view::npos;
           });
}

struct RowShape {
    std::size_t items = 0;
    std::size_t separators = 0;
};

RowShape shapeOf(const BoardTokens& line)
{
    return {countItems(line), countKind(line, TokenKind::Separator)};
}

/// Tells a title or a note from a row with a slip in it, which must not be dropped unseen.
bool isProse(const BoardTokens& line, RowShape model)
{
    const std::size_t words = countKind(line, TokenKind::Word);
    const auto tiles = static_cast<std::size_t>(
        std::ranges::count_if(line, [](const BoardToken& token) { return token.tile && token.source != "-"; }));
    if (words == 0 || tiles > words)
        return false;
    if (words == countItems(line))
        return true;
    const RowShape shape = shapeOf(line);
    const bool fits = shape.items == model.items || (shape.separators > 0 && shape.separators == model.separators);
    const bool hasLongWord = std::ranges::any_of(
        line, [](const BoardToken& token) { return token.kind == TokenKind::Word && token.source.size() > 2; });
    const bool opensLikeRow = line.front().kind == TokenKind::Separator || (line.front().tile && tiles == words);
    return !fits || (hasLongWord && !opensLikeRow);
}

/// Blank rows under a title are a gap if empty cells are written out, or if the board is square without the first.
void dropGapUnderTitle(std::vector<BoardTokens>& lines)
{
    const auto writesEmptyCells = [](const BoardTokens& line) {
        return std::ranges::any_of(line, [](const BoardToken& token) { return token.tile == Tile(); });
    };
    const auto written = std::ranges::find_if(lines, [](const BoardTokens& line) { return countItems(line) > 0; });
    if (std::ranges::any_of(lines, writesEmptyCells))
        lines.erase(lines.begin(), written);
    else if (written != lines.begin() && lines.size() == lines.front().size() + 2)
        lines.erase(lines.begin());
}

void dropProse(std::vector<BoardTokens>& lines)
{
    const auto sound = std::ranges::find_if(lines, [](const BoardTokens& line) {
        return countKind(line, TokenKind::Word) == 0 && countItems(line) > 0 && line.size() > 1;
    });
    const RowShape model = sound == lines.end() ? RowShape() : shapeOf(*sound);
    const auto isRow = [&](const BoardTokens& line) { return !isProse(line, model); };
    // A title may be the bare name of the game, and may have empty spreadsheet rows around it.
    const auto isTitle = [&](const BoardTokens& line) {
        return !isRow(line) || (line.size() == 1 && line.front().source == "2048" && model.items > 0);
    };
    const auto firstCells =
        std::ranges::find_if(lines, [&](const BoardTokens& line) { return countItems(line) > 0 && !isTitle(line); });
    const auto belowTitle = std::find_if(std::reverse_iterator(firstCells), lines.rend(), isTitle).base();
    const bool hadTitle = belowTitle != lines.begin();
    lines.erase(lines.begin(), belowTitle);
    lines.erase(std::find_if(lines.rbegin(), lines.rend(), isRow).base(), lines.end());
    if (hadTitle)
        dropGapUnderTitle(lines);
}

/// The start of "Board: 2 0/0 4".
void dropLabel(BoardTokens& line)
{
    const auto label = std::ranges::find_if(line, [](const BoardToken& token) { return token.source.ends_with(':'); });
    if (label != line.end() && std::any_of(label, line.end(), ofKind(TokenKind::Slash)))
        line.erase(line.begin(), label + 1);
}

std::vector<BoardTokens> lineRows(BoardTokens tokens)
{
    std::erase_if(tokens, ofKind(TokenKind::Open));
    std::erase_if(tokens, ofKind(TokenKind::Close));
    std::vector<BoardTokens> lines = splitTokens(tokens, ofKind(TokenKind::LineEnd));
    std::erase_if(lines, [](const BoardTokens& line) { return line.empty() || isRuledLine(line); });
    if (lines.size() == 1)
        dropLabel(lines.front());
    dropProse(lines);
    std::vector<BoardTokens> rows;
    for (const BoardTokens& line : lines) {
        for (BoardTokens& row : splitTokens(line, ofKind(TokenKind::Slash))) {
            if (!row.empty())
                rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace

std::vector<BoardTokens> boardRows(const Text& text)
{
    BoardTokens tokens = boardTokens(text.all());
    const std::optional<std::size_t> first = firstListRow(tokens);
    if (!first)
        return lineRows(std::move(tokens));
    checkBrackets(text, tokens);
    return listRows(text, tokens, *first);
}

std::size_t countItems(const BoardTokens& tokens)
{
    return static_cast<std::size_t>(std::ranges::count_if(tokens, &BoardToken::isItem));
}

} // namespace twenty48::formats
