#include "engine/formats/board_roles.h"

#include "engine/formats/board_asides.h"
#include "engine/rules.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace twenty48::formats {
namespace {

using Role = BoardLine::Role;

/// What the plainest rows of the text are like.
struct RowModel {
    RowShape shape;
    /// In cells.
    std::size_t width = 0;
    bool hasExponents = false;
    bool writesEmptyCells = false;
    bool isFull = true;
    /// Between cells or only down the sides.
    bool drawsBars = false;

    bool hasBars() const { return shape.separator == '|'; }
    /// Editors strip the tabs that end a spreadsheet's rows, which may leave one cell on a line.
    bool rowsMayEndEarly() const { return shape.separator == '\t' && !writesEmptyCells && !isFull; }
};

/// Dashes are left out, since prose has them too.
std::size_t countSoundCells(TokenSpan tokens, bool withExponents)
{
    return countTokens(tokens, [&](const BoardToken& token) {
        return (token.tile || (withExponents && token.asExponent)) && !token.isStroke();
    });
}

bool isMostlySound(TokenSpan tokens, bool withExponents)
{
    const std::size_t sound = countSoundCells(tokens, withExponents);
    return sound * 2 > countItems(tokens) - countTokens(tokens, &BoardToken::isStroke);
}

/// The rows that each way of writing one yields: bare, with a marked aside, with words among the cells, and with
/// slashes between them.
std::array<std::vector<BoardTokens>, 4> sampleRows(LineSpan lines)
{
    constexpr std::size_t enough = 64;
    std::array<std::vector<BoardTokens>, 4> samples;
    const auto sample = [&](std::size_t kind, TokenSpan tokens) {
        for (const TokenSpan row : rowsIn(tokens)) {
            const bool hasSlashes = std::ranges::any_of(row, &BoardToken::isSlash);
            std::vector<BoardTokens>& alike = samples[hasSlashes ? 3 : kind];
            if (alike.size() < enough && row.size() > 1 && isMostlySound(row, true) && (!hasSlashes || kind == 0))
                alike.emplace_back(row.begin(), row.end());
        }
    };
    for (const BoardLine& line : lines) {
        const std::vector<LineCore> cores = coresOf(line.tokens);
        if (cores.empty() ||
            (cores[0].aside == BoardLine::Aside::Plain && countItems(cores[0].tokens) <= Size::maxSide))
            sample(2, withoutBrackets(line.tokens));
        else
            sample(cores[0].aside == BoardLine::Aside::None ? 0 : 1, cores[0].tokens);
    }
    return samples;
}

RowModel modelOf(LineSpan lines)
{
    const auto samples = sampleRows(lines);
    const auto modelFrom = [](TokenSpan row, const std::vector<BoardTokens>& others) {
        RowModel model{shapeOf(row)};
        model.width = model.shape.fields - (model.hasBars() && isFramed(row) ? 2 : 0);
        model.drawsBars = countSeparators(row, '|') > 0;
        for (const BoardTokens& other : others) {
            model.hasExponents |= countSoundCells(other, true) > countSoundCells(other, false);
            model.isFull &= countItems(other) == model.shape.fields && shapeOf(other) == model.shape;
            model.writesEmptyCells |= std::ranges::any_of(other, &BoardToken::isEmptyCell);
        }
        return model;
    };
    // Two rows that agree outweigh an odd one above them.
    for (const std::vector<BoardTokens>& rows : samples) {
        const auto shape = [](const BoardTokens& row) { return shapeOf(row); };
        if (const auto pair = std::ranges::adjacent_find(rows, {}, shape); pair != rows.end())
            return modelFrom(*pair, rows);
    }
    for (const std::vector<BoardTokens>& rows : samples) {
        if (!rows.empty())
            return modelFrom(rows.front(), rows);
    }
    return {};
}

bool isDrawing(const BoardToken& token)
{
    return !token.isItem() || token.source.find_first_not_of("-+=:_*#~^.\\") == std::string_view::npos;
}

/// For a line with no letter or digit.
Role roleOfDrawing(TokenSpan tokens, const RowModel& model)
{
    const std::size_t items = countItems(tokens);
    const bool barsAgree = (countSeparators(tokens, '|') > 0) == model.drawsBars;
    const RowShape shape = shapeOf(tokens);
    if (std::ranges::any_of(tokens, &BoardToken::isWord)) {
        const auto drawsRule = [](const BoardToken& token) {
            return token.isWord() && token.source.size() > 1 &&
                   token.source.find_first_of("-=+") != std::string_view::npos;
        };
        const bool mayBeCells = (shape == model.shape || items == model.width) && barsAgree;
        return mayBeCells && std::ranges::none_of(tokens, drawsRule) ? Role::Suspect : Role::Ruled;
    }
    if (items == 0) {
        const bool isGapInFrame = shape.separator == '|' && shape != model.shape;
        return shape.separator && barsAgree && !isGapInFrame ? Role::Hollow : Role::Ruled;
    }
    if (tokens.size() == 1) {
        const std::string_view sign = tokens.front().source;
        if (sign == "...")
            return Role::Prose;
        const bool mayBeCells = sign.size() == 1 || (sign.front() == '.' && sign.size() == model.width);
        return mayBeCells && barsAgree ? Role::Suspect : Role::Ruled;
    }
    if (countTokens(tokens, &BoardToken::isStroke) < items)
        return Role::Row;
    return barsAgree && items > 1 && items <= model.width + 1 ? Role::Hollow : Role::Ruled;
}

/// For a line with one number and nothing else, or at most a frame.
Role roleOfLoneNumber(const BoardToken& number, const RowModel& model, bool aboveRows)
{
    constexpr std::size_t shortestIdentifier = 9;
    if (aboveRows && number.tile == Rules().goal) // The game's name.
        return model.rowsMayEndEarly() ? Role::Faint : Role::Prose;
    if (model.rowsMayEndEarly() && number.tile)
        return Role::Row;
    return model.hasBars() || number.source.size() >= shortestIdentifier ? Role::Prose : Role::Suspect;
}

Role roleOfNumbers(TokenSpan tokens, const RowModel& model, bool aboveRows)
{
    const RowShape shape = shapeOf(tokens);
    const bool isBoxed = shape.separator == '|' && shape.fields == 3 && isFramed(tokens) && shape != model.shape;
    if (tokens.size() == 1 || (isBoxed && countItems(tokens) == 1))
        return roleOfLoneNumber(*std::ranges::find_if(tokens, &BoardToken::isItem), model, aboveRows);
    if (isMostlySound(tokens, true) || shape == model.shape)
        return Role::Row;
    return std::ranges::any_of(tokens, &BoardToken::isSlash) ? Role::Faint : Role::Suspect;
}

/// Tells a title or a note from a row with a slip in it, which must not be dropped.
Role roleOfWords(TokenSpan tokens, const RowModel& model)
{
    const std::size_t sound = countSoundCells(tokens, model.hasExponents);
    if (sound > 1 && isMostlySound(tokens, model.hasExponents))
        return Role::Row;
    const std::size_t bars = countSeparators(tokens, '|');
    if (model.hasBars() && bars == 0)
        return Role::Prose;

    BoardTokens items;
    std::ranges::copy_if(tokens, std::back_inserter(items), &BoardToken::isItem);
    const bool fits = shapeOf(tokens) == model.shape;
    const auto isLikeFirst = [&](const BoardToken& item) { return item.source == items.front().source; };
    const bool hasNoSentence =
        std::ranges::none_of(items, isLongWord) || (items.size() > 1 && std::ranges::all_of(items, isLikeFirst));
    const bool hasCell = std::ranges::any_of(items, &BoardToken::isCell);
    if (hasNoSentence && ((fits && (model.shape.separator || items.size() == tokens.size())) || bars > 2 ||
                          (hasCell && items.size() == model.width)))
        return Role::Suspect;

    const auto isHalfARow = [&](TokenSpan part) {
        const std::size_t strokes = countTokens(part, &BoardToken::isStroke);
        return countSoundCells(part, model.hasExponents) + (strokes > 1 ? strokes : 0) >=
               std::max<std::size_t>(2, (model.width + 1) / 2);
    };
    const std::size_t rowLength = std::min(items.size(), model.width);
    const TokenSpan start = TokenSpan(items).first(rowLength);
    if (isHalfARow(start) &&
        (std::ranges::none_of(start, isLongWord) || countSoundCells(start.first(2), model.hasExponents) == 2))
        return Role::Suspect;
    const auto isLoneCell = [](TokenSpan field) { return field.size() == 1 && field.front().isCell(); };
    const bool holdsCellOfItsOwn =
        fits && model.shape.separator && std::ranges::any_of(splitTokens(tokens, *model.shape.separator), isLoneCell);
    if (holdsCellOfItsOwn && !tokens.front().isWord())
        return Role::Suspect;
    // Among blank cells a slip may be all that a row holds. A spreadsheet's title is words in its first cell.
    const bool isSheetTitle = !model.hasBars() && (model.writesEmptyCells || (tokens.front().isWord() && !hasCell));
    const bool hasAllSeparators =
        model.shape.separator && countSeparators(tokens, *model.shape.separator) + 1 == model.shape.fields;
    const bool isSparse = hasAllSeparators && !isSheetTitle && items.size() < model.width;
    const TokenSpan end = TokenSpan(items).last(rowLength);
    const bool endsLikeRow = isHalfARow(end) && (items.size() <= model.width || std::ranges::none_of(end, isLongWord));
    const bool mayBeRow = holdsCellOfItsOwn || isSparse || endsLikeRow;
    return mayBeRow ? Role::Faint : Role::Prose;
}

Role roleOf(TokenSpan tokens, const RowModel& model, bool aboveRows)
{
    if (std::ranges::all_of(tokens, isDrawing))
        return roleOfDrawing(tokens, model);
    if (std::ranges::none_of(tokens, &BoardToken::isWord))
        return roleOfNumbers(tokens, model, aboveRows);
    constexpr std::size_t shortestFrameEdge = 8;
    if (model.hasBars() && isDrawing(tokens.front()) && tokens.front().source.size() >= shortestFrameEdge)
        return Role::Ruled; // With a score or the like beside it.
    // Words beside a row with a slip in it must not pass it off as prose.
    const auto endsCells = [](const BoardToken& token) { return token.opensRemark() || isLongWord(token); };
    Role role = roleOfWords(tokens, model);
    for (const auto end : {std::ranges::find_if(tokens, endsCells),
                           std::find_if(tokens.rbegin(), tokens.rend(), std::mem_fn(&BoardToken::isBar)).base()}) {
        if (const TokenSpan start(tokens.begin(), end);
            countItems(start) > 0 && (model.hasBars() || std::ranges::any_of(start, &BoardToken::isCell)))
            role = std::max(role, roleOfWords(start, model));
    }
    return role;
}

/// The line without its asides if that leaves whole rows, and else all of it.
LineCore fittingCore(TokenSpan line, const RowModel& model)
{
    for (LineCore& core : coresOf(line)) {
        const auto fits = [&](TokenSpan row) { return !row.empty() && shapeOf(row) == model.shape; };
        const bool isTitleInSheet =
            core.aside == BoardLine::Aside::Plain && countItems(core.tokens) == 0 && !model.hasBars();
        if (std::ranges::all_of(rowsIn(core.tokens), fits) && !isTitleInSheet)
            return std::move(core);
    }
    return {withoutBrackets(line)};
}

/// A semicolon that stands only at the ends of lines ends rows, if something else divides cells.
void dropTerminators(std::vector<BoardLine>& lines)
{
    bool isDividedOtherwise = false;
    for (const BoardLine& line : lines) {
        const std::size_t semicolons = countSeparators(line.tokens, ';');
        if (semicolons == 0)
            continue;
        if (semicolons > 1 || line.tokens.back().source != ";")
            return;
        const TokenSpan fromFirstItem(std::ranges::find_if(line.tokens, &BoardToken::isItem), line.tokens.end());
        isDividedOtherwise |= countTokens(fromFirstItem, &BoardToken::isSeparator) > 1;
    }
    for (BoardLine& line : lines) {
        if (isDividedOtherwise && line.tokens.size() > 1 && line.tokens.back().source == ";")
            line.tokens.pop_back();
    }
}

/// Where tabs do not divide cells, they indent as spaces do.
void dropIndents(std::vector<BoardLine>& lines)
{
    std::size_t blanks = 0;
    for (BoardLine& line : lines) {
        line.tokens.erase(line.tokens.begin(), std::ranges::find_if_not(line.tokens, &BoardToken::isTab));
        line.blanksBefore += std::exchange(blanks, 0);
        if (line.tokens.empty())
            blanks = line.blanksBefore + 1;
        else
            line.source = {line.tokens.front().source.begin(), line.source.end()};
    }
    std::erase_if(lines, [](const BoardLine& line) { return line.tokens.empty(); });
}

} // namespace

std::vector<BoardLine> withRoles(std::vector<BoardLine> lines)
{
    dropTerminators(lines);
    if (modelOf(lines).shape.separator != '\t')
        dropIndents(lines);
    const RowModel model = modelOf(lines);
    std::vector<BoardLine> result;
    bool aboveRows = true;
    for (BoardLine& line : lines) {
        if (line.list != 0) {
            result.push_back(std::move(line));
            continue;
        }
        const BoardTokens whole = std::exchange(line.tokens, {});
        const LineCore core = fittingCore(whole, model);
        if (core.tokens.empty())
            continue;
        line.aside = core.aside;
        line.hasLabel = core.aside != BoardLine::Aside::None && whole.front().isWord();
        for (const BoardToken& token : whole)
            line.unclosed += !token.isBracket() ? 0 : token.kind == BoardToken::Kind::Open ? 1 : -1;

        const std::vector<TokenSpan> rows = rowsIn(core.tokens);
        const auto isRow = [&](TokenSpan row) { return roleOf(row, model, false) == Role::Row; };
        line.sharesLine = rows.size() > 1 && std::ranges::any_of(rows, isRow);
        for (const TokenSpan row : line.sharesLine || rows.size() == 1 ? rows : std::vector{TokenSpan(core.tokens)}) {
            line.tokens.assign(row.begin(), row.end());
            line.role = line.sharesLine ? Role::Row : roleOf(row, model, aboveRows);
            aboveRows = aboveRows && line.role != Role::Row;
            result.push_back(line);
            line.blanksBefore = 0;
            line.unclosed = 0;
        }
    }
    return result;
}

} // namespace twenty48::formats
