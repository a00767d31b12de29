#include "engine/formats/board_asides.h"

#include "engine/formats/encoding.h"

#include <algorithm>
#include <functional>

namespace twenty48::formats {
namespace {

using Aside = BoardLine::Aside;

/// The run without words that has the most cells and separators.
TokenSpan heaviestRun(TokenSpan line)
{
    const auto weigh = [](TokenSpan run) {
        return std::ranges::count_if(
            run, [](const BoardToken& token) { return token.tile || token.asExponent || token.isSeparator(); });
    };
    TokenSpan best = line.first(0);
    std::ptrdiff_t bestWeight = 0;
    for (auto start = line.begin(); start != line.end();) {
        const TokenSpan run(start, std::find_if(start, line.end(), std::mem_fn(&BoardToken::isWord)));
        if (const std::ptrdiff_t weight = weigh(run); weight > bestWeight) {
            best = run;
            bestWeight = weight;
        }
        start = std::find_if_not(run.end(), line.end(), std::mem_fn(&BoardToken::isWord));
    }
    return best;
}

bool marksLabel(TokenSpan label, TokenSpan cells)
{
    const std::string_view last = label.back().source;
    const bool isComment =
        label.size() == 1 && (last == "#" || last == "//") && (cells.front().isCell() || isFramed(cells));
    return isOneOf(last.back(), ":=>)") || last.ends_with(":**") || isComment ||
           (cells.front().isBracket() && isLongWord(label.back()));
}

bool marksRemark(TokenSpan cells, TokenSpan remark)
{
    if (remark.front().source == "#" && countItems(remark) == countTokens(remark, &BoardToken::isCell) + 1)
        return false; // With no words after it, it may stand for a tile.
    return remark.front().opensRemark() || isOneOf(remark.front().source.back(), ":=") || cells.back().isBracket();
}

/// Plain words are no aside if the rows seem to go on among them.
bool isPlainAside(TokenSpan words, const BoardToken& nearestOfCells)
{
    const std::size_t mostCells = nearestOfCells.isSeparator() && !nearestOfCells.isBar() ? 0 : 1;
    return std::ranges::any_of(words, isLongWord) && countTokens(words, &BoardToken::isCell) <= mostCells;
}

} // namespace

RowShape shapeOf(TokenSpan row)
{
    for (const char separator : cellSeparators) {
        if (const std::size_t count = countSeparators(row, separator); count > 0 && dividesCells(row, separator))
            return {separator, count + 1};
    }
    return {std::nullopt, countItems(row)};
}

bool isFramed(TokenSpan row)
{
    return row.size() > 1 && row.front().isBar() && row.back().isBar();
}

bool isLongWord(const BoardToken& token)
{
    // An ideograph is three bytes, and two of them make a word.
    const auto letters = std::ranges::count_if(token.source, isLetter);
    const auto otherLetters = (std::ranges::count_if(token.source, isContinuationByte) + 1) * 3 / 4;
    return token.isWord() && letters + otherLetters > 2;
}

BoardTokens withoutBrackets(TokenSpan tokens)
{
    BoardTokens kept;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (!token->isBracket())
            kept.push_back(*token);
        if (token->kind != BoardToken::Kind::Close)
            continue;
        // A comma after a row's bracket divides rows, not cells.
        const auto next = std::find_if_not(token + 1, tokens.end(), std::mem_fn(&BoardToken::isSeparator));
        if (next != tokens.end() && next->kind == BoardToken::Kind::Open)
            kept.push_back({BoardToken::Kind::Slash, next->source});
        if (next == tokens.end() || next->isBracket() || next->isSlash())
            token = next - 1;
    }
    return kept;
}

std::vector<TokenSpan> rowsIn(TokenSpan tokens)
{
    std::vector<TokenSpan> rows;
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto end = std::find_if(start, tokens.end(), std::mem_fn(&BoardToken::isSlash));
        if (end != start)
            rows.emplace_back(start, end);
        start = end == tokens.end() ? end : end + 1;
    }
    if (std::ranges::none_of(rows, [](TokenSpan row) { return row.size() > 1; }))
        return {tokens};
    return rows;
}

std::vector<LineCore> coresOf(TokenSpan line)
{
    const TokenSpan cells = heaviestRun(line);
    if (cells.empty())
        return {};
    const TokenSpan label(line.begin(), cells.begin());
    const TokenSpan remark(cells.end(), line.end());
    if (label.empty() && remark.empty())
        return {{withoutBrackets(line), Aside::None}};
    if ((!label.empty() && cells.front().isSlash()) || (!remark.empty() && cells.back().isSlash()))
        return {};
    const bool plainLabel = !label.empty() && !marksLabel(label, cells);
    const bool plainRemark = !remark.empty() && !marksRemark(cells, remark);
    if ((plainLabel && !isPlainAside(label, cells.front())) || (plainRemark && !isPlainAside(remark, cells.back())))
        return {};

    // A separator between the cells and an aside sets it off. Next to a marked one it may also bound a blank cell,
    // and that is likelier if a space has set the aside off already.
    const BoardTokens whole = withoutBrackets(cells);
    const auto setsOff = [&](const BoardToken& token) { return token.isSeparator() && !isFramed(whole); };
    const bool cutsLeft = !label.empty() && !whole.empty() && setsOff(whole.front());
    const bool cutsRight = !remark.empty() && whole.size() > (cutsLeft ? 1 : 0) && setsOff(whole.back());
    const Aside aside = plainLabel || plainRemark ? Aside::Plain : Aside::Marked;
    std::vector<LineCore> cores;
    const auto add = [&](bool left, bool right) {
        cores.push_back({{whole.begin() + (left ? 1 : 0), whole.end() - (right ? 1 : 0)}, aside});
    };
    if (aside == Aside::Plain) {
        add(cutsLeft, cutsRight);
    } else {
        const bool likelyLeft = cutsLeft && label.back().spacesAfter == 0;
        const bool likelyRight = cutsRight && remark.front().spacesBefore == 0;
        for (const bool left : {likelyLeft, cutsLeft && !likelyLeft}) {
            for (const bool right : {likelyRight, cutsRight && !likelyRight})
                add(left, right);
        }
    }
    const BoardTokens tight = cores.front().tokens;
    if (!remark.empty() && tight.size() > 1 && tight.back().source.starts_with('-') &&
        !tight.end()[-2].isSlash()) // As in "2 4 - keep this".
        cores.push_back({{tight.begin(), tight.end() - 1}, aside});
    return cores;
}

} // namespace twenty48::formats
