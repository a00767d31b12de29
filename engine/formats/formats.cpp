#include "engine/formats/formats.h"

#include "engine/formats/foreign.h"
#include "engine/formats/readers.h"

#include <utility>

namespace twenty48::formats {
namespace {

Contents unplayed(Format format, const Position& start, const Rules& rules, Origin origin)
{
    return {format, Record{Game(importedSetup(start, rules, origin))}};
}

Contents practice(Format format, const Board& board)
{
    return unplayed(format, {board, {}}, Rules::classic(board.size()), Origin::Typed);
}

void requireSmallText(const Text& text)
{
    if (text.all().size() > maxSmallInputBytes)
        throw tooLarge(maxSmallInputBytes);
    if (trimmed(text.all()).empty())
        throw InputError(Phrase("Input", "there is nothing to read: the text is empty"));
}

} // namespace

// The formats with the most distinctive marks come first, and the typed board, which has none, last.
Contents readAnything(std::string_view bytes, std::string_view fileName)
{
    const Text text(bytes);
    if (std::optional<Record> record = readRecord(text))
        return {Format::Record, std::move(record)};
    if (std::optional<Record> record = readVerseReplay(text))
        return {Format::VerseReplay, std::move(record)};
    requireSmallText(text);
    if (const std::optional<Position> position = readWebGame(text))
        return unplayed(Format::WebGame, *position, Rules::classic(position->board.size()), Origin::Foreign);
    if (const std::optional<ForeignScore> score = readQtScore(text))
        return {Format::QtScores, std::nullopt, {*score}};
    if (std::optional<Contents> scores = readGnomeScores(text, fileName))
        return std::move(*scores);
    if (const std::optional<Setup> setup = readGameCode(text))
        return {Format::GameCode, Record{Game(*setup)}};
    if (const std::optional<Position> position = readGnomeGame(text))
        return unplayed(Format::GnomeGame, *position, gnomeRules(position->board.size()), Origin::Foreign);
    if (const std::optional<Board> board = readHexBoard(text))
        return practice(Format::HexBoard, *board);
    if (const std::optional<Board> board = readTypedBoard(text))
        return practice(Format::TypedBoard, *board);
    throw InputError(
        Phrase("Input", "this is not a game record, a game code, a board or another program's saved game"));
}

Board readBoard(std::string_view bytes)
{
    const Text text(bytes);
    requireSmallText(text);
    if (const std::optional<Board> board = readHexBoard(text))
        return *board;
    if (const std::optional<Board> board = readTypedBoard(text))
        return *board;
    throw InputError(Phrase("Input", "this is not a board: write rows of tiles, such as \"2 2 0/0 4 0/0 0 0\""));
}

} // namespace twenty48::formats
