#include "engine/formats/formats.h"

#include "engine/formats/encoding.h"
#include "engine/formats/foreign.h"
#include "engine/formats/readers.h"

#include <algorithm>
#include <utility>

namespace twenty48::formats {
namespace {

Contents unplayed(Format format, const Position& start, const Rules& rules, Origin origin)
{
    return {format, Record{Game(importedSetup(start, rules, origin))}};
}

Contents practice(Format format, PositionRead read)
{
    Contents contents = unplayed(format, read.position, Rules::classic(read.position.board.size()), Origin::Typed);
    contents.notes = std::move(read.notes);
    return contents;
}

void refuseEmpty(const Text& text)
{
    if (trimmed(text.all()).empty())
        throw InputError(Phrase("Input", "there is nothing to read: the text is empty"));
}

/// The only formats that may be large.
std::optional<Contents> readGameWithMoves(const Text& text)
{
    if (std::optional<Record> record = readRecord(text))
        return Contents{Format::Record, std::move(record)};
    if (std::optional<Record> record = readVerseReplay(text))
        return Contents{Format::VerseReplay, std::move(record)};
    if (trimmed(text.all()).starts_with("REPLAY_v"))
        throw InputError(Phrase("Input", "this is a %1 replay, a format that Twenty48 does not read"), {"2048next"});
    return readOldVerseReplay(text);
}

InputError unknownLargeFormat()
{
    return InputError(
        Phrase("Input",
               "this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB"),
        {std::to_string(maxSmallInputBytes >> 20)});
}

InputError notABoard()
{
    return InputError(Phrase("Input", "this is not a board: write rows of tiles, such as \"2 2 0/0 4 0/0 0 0\""));
}

/// Throws unless the bytes begin a sound record or replay.
void checkStart(std::string_view firstBytes)
{
    const Text start(wholeCharacters(firstBytes));
    try {
        if (readGameWithMoves(start))
            return;
    } catch (const InputError& error) {
        if (std::string_view(error.cause().text) == cutShort().cause().text)
            return;
        throw;
    }
    throw unknownLargeFormat();
}

/// Checks ever longer starts, each an eighth of the input at most, so a sound one is read a sixth longer at most.
std::string_view fetchWhileSound(const Source& source)
{
    const auto exceeds = [&](std::size_t size) {
        return source.leastSize > size || source.first(size + 1).size() > size;
    };
    for (std::size_t length = startBytes; length < maxInputBytes / 8; length *= 4) {
        if (!exceeds(std::max(8 * length, maxSmallInputBytes)))
            break;
        checkStart(source.first(length));
    }
    return source.first(maxInputBytes + 1);
}

} // namespace

void checkStartOfLargeInput(std::string_view firstBytes)
{
    checkStart(firstBytes.substr(0, startBytes));
}

Contents readAnything(std::string_view bytes, std::string_view fileName)
{
    return readAnythingFrom({[bytes](std::size_t count) { return bytes.substr(0, count); }, bytes.size()}, fileName);
}

// The formats with the most distinctive marks come first. A hex code comes after rows, so that an identifier or a
// link under a board does not hide it.
Contents readAnythingFrom(const Source& source, std::string_view fileName)
{
    const std::string_view bytes = fetchWhileSound(source);
    const Text text(bytes);
    if (std::optional<Contents> game = readGameWithMoves(text))
        return std::move(*game);
    if (bytes.size() > maxSmallInputBytes)
        throw unknownLargeFormat();
    refuseEmpty(text);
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
    if (std::optional<PositionRead> read = readTypedBoard(text))
        return practice(Format::TypedBoard, std::move(*read));
    if (std::optional<PositionRead> read = readHexBoard(text))
        return practice(Format::HexBoard, std::move(*read));
    throw InputError(
        Phrase("Input", "this is not a game record, a game code, a board or another program's saved game"));
}

PositionRead readPosition(std::string_view bytes)
{
    if (bytes.size() > maxSmallInputBytes)
        throw notABoard();
    const Text text(bytes);
    refuseEmpty(text);
    if (std::optional<PositionRead> read = readTypedBoard(text))
        return std::move(*read);
    if (std::optional<PositionRead> read = readHexBoard(text))
        return std::move(*read);
    throw notABoard();
}

Board readBoard(std::string_view bytes)
{
    return readPosition(bytes).position.board;
}

} // namespace twenty48::formats
