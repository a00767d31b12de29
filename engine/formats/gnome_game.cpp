#include "engine/formats/readers.h"

#include <utility>

namespace twenty48::formats {
namespace {

/// Two digits, then rows of numbers. On a board two cells wide the digits could be a typed row, and only a score
/// on the last line tells that they are not.
bool isGnomeGame(std::string_view rest)
{
    std::string_view header = takeLine(rest);
    if (header.find('\t') != std::string_view::npos)
        return false; // A spreadsheet's row with two tiles in it.
    const std::string_view rows = takeWord(header);
    const std::string_view cols = takeWord(header);
    const auto isSide = [](std::string_view word) { return word.size() == 1 && isDigits(word) && word != "0"; };
    if (!isSide(rows) || !isSide(cols) || !header.empty())
        return false;
    std::string_view firstRow = takeLine(rest);
    const std::size_t width = countWords(firstRow);
    if (!isDigits(takeWord(firstRow)))
        return false;
    const std::string_view below = trimmed(rest);
    return width != 2 || (cols == "2" && isDigits(trimmed(below.substr(below.rfind('\n') + 1))));
}

} // namespace

std::optional<Position> readGnomeGame(const Text& text)
{
    std::string_view rest = text.all();
    if (!isGnomeGame(rest))
        return std::nullopt;
    const std::string_view header = takeLine(rest);
    const Size size{header.front() - '0', header.back() - '0'};
    Position position{text.at(header, [&] { return Board(size); }), {}};
    for (int row = 0; row < size.rows; ++row) {
        std::string_view cells = takeLine(rest);
        if (cells.empty())
            throw cutShort().at(text.placeOf(text.end()));
        if (const std::size_t count = countWords(cells); std::cmp_not_equal(count, size.cols))
            throw unevenRow(row + 1, count, size.cols).at(text.placeOf(cells));
        for (int col = 0; col < size.cols; ++col)
            position.board[{row, col}] = text.tile(takeWord(cells));
    }
    if (const std::string_view score = trimmed(rest); !score.empty())
        position.score = Score(text.number(score, 0, Score::maxPoints));
    return position;
}

} // namespace twenty48::formats
