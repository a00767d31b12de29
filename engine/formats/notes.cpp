#include "engine/formats/notes.h"

#include "engine/formats/values.h"

#include <algorithm>

namespace twenty48::formats {

std::string Note::text() const
{
    return fillPlaces(phrase.text, arguments);
}

namespace notes {
namespace {

/// Names the lines as "1, 3-5", and stays short.
Note aboutLines(Note::Kind kind, std::vector<std::size_t> lines, Phrase ofOne, Phrase ofSeveral)
{
    constexpr std::size_t longestList = 40;
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    std::string list;
    for (auto first = lines.begin(); first != lines.end();) {
        if (list.size() > longestList) {
            list += ", ...";
            break;
        }
        auto last = first;
        while (last + 1 != lines.end() && last[1] == *last + 1)
            ++last;
        list +=
            (list.empty() ? "" : ", ") + std::to_string(*first) + (last == first ? "" : '-' + std::to_string(*last));
        first = last + 1;
    }
    return {kind, lines.size() == 1 ? ofOne : ofSeveral, {list}, lines.front()};
}

} // namespace

Note skippedLines(std::vector<std::size_t> lines)
{
    return aboutLines(Note::Kind::SkippedLines, std::move(lines), Phrase("Note", "Line %1 was skipped."),
                      Phrase("Note", "Lines %1 were skipped."));
}

Note skippedBesideRows(std::vector<std::size_t> lines)
{
    return aboutLines(Note::Kind::SkippedText, std::move(lines),
                      Phrase("Note", "Text beside the cells on line %1 was skipped."),
                      Phrase("Note", "Text beside the cells on lines %1 was skipped."));
}

Note skippedMargins(std::size_t line)
{
    return {Note::Kind::Margins, Phrase("Note", "Blank rows or columns were taken for margins."), {}, line};
}

Note emptyRows(std::vector<std::size_t> lines)
{
    return aboutLines(Note::Kind::EmptyRows, std::move(lines), Phrase("Note", "Line %1 was read as an empty row."),
                      Phrase("Note", "Lines %1 were read as empty rows."));
}

Note filledAtStart(std::size_t line)
{
    return {Note::Kind::ShortRows,
            Phrase("Note", "Empty cells were added at the start of line %1."),
            {std::to_string(line)},
            line};
}

Note filledAtEnd(std::vector<std::size_t> lines)
{
    return aboutLines(Note::Kind::ShortRows, std::move(lines),
                      Phrase("Note", "Empty cells were added at the end of line %1."),
                      Phrase("Note", "Empty cells were added at the end of lines %1."));
}

Note joinedRows(std::size_t line)
{
    return {Note::Kind::JoinedRows,
            Phrase("Note", "The rows from line %1 were read as part of the board above them."),
            {std::to_string(line)},
            line};
}

Note firstBoard(std::size_t lineOfNext)
{
    return {Note::Kind::FirstBoard,
            Phrase("Note", "Only the first board was read; another is on line %1."),
            {std::to_string(lineOfNext)},
            lineOfNext};
}

Note exponents(std::size_t line)
{
    return {Note::Kind::Exponents,
            Phrase("Note", "The numbers were read as exponents: 1 is a 2, and 3 is an 8."),
            {},
            line};
}

Note roundedTile(std::size_t line, std::string_view written, Tile tile)
{
    return {Note::Kind::RoundedTile,
            Phrase("Note", "\"%1\" was read as %2."),
            {clipped(written), std::to_string(tile.value())},
            line};
}

Note cellOrder(std::size_t line)
{
    return {Note::Kind::CellOrder, Phrase("Note", "The code's first digit was taken for the top left cell."), {}, line};
}

Note sizeFromCellCount(std::size_t line, Size size)
{
    return {
        Note::Kind::SizeAssumed, Phrase("Note", "The cells were laid out as %1, row by row."), {sizeText(size)}, line};
}

Note sizeOfScores()
{
    return {
        Note::Kind::SizeAssumed,
        Phrase("Note", "The file's name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.")};
}

Note score(std::size_t line, Score score)
{
    return {Note::Kind::ScoreTaken,
            Phrase("Note", "The score, %1, was taken from line %2."),
            {std::to_string(score.points()), std::to_string(line)},
            line};
}

Note spaceAsMove(std::size_t line)
{
    return {Note::Kind::SpaceAsMove, Phrase("Note", "The space at the end was read as a move."), {}, line};
}

} // namespace notes
} // namespace twenty48::formats
