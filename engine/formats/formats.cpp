#include "engine/formats/formats.h"

#include "engine/formats/readers.h"

#include <utility>

namespace twenty48::formats {
namespace {

InputError notUtf8(const Text& text, std::string_view piece)
{
    return text.fault(piece, Phrase("Input", "this is not UTF-8 text; if it is a text file, save it as UTF-8"));
}

void requireText(const Text& text)
{
    if (trimmed(text.all()).empty())
        throw InputError(Phrase("Input", "there is nothing to read: the text is empty"));
    if (const std::size_t zero = text.all().find('\0'); zero != std::string_view::npos)
        throw notUtf8(text, text.all().substr(zero));
}

/// A typed board comes before a hex code, so that an identifier or a link under a board does not hide it.
std::pair<Format, PositionRead> readBoardText(const Text& text, Phrase ifNone)
try {
    if (std::optional<PositionRead> read = readTypedBoard(text))
        return {Format::TypedBoard, std::move(*read)};
    if (std::optional<PositionRead> read = readHexBoard(text))
        return {Format::HexBoard, std::move(*read)};
    throw InputError(ifNone);
} catch (const InputError& error) {
    // Bytes that could not be decoded do no harm in a title, but are the cause of a fault on their own line.
    if (const std::size_t at = text.all().find("\uFFFD"); at != std::string_view::npos) {
        const InputError undecoded = notUtf8(text, text.all().substr(at));
        if (error.place().line == 0 || error.place().line == undecoded.place().line)
            throw InputError(undecoded);
    }
    throw;
}

} // namespace

Game importedGame(const Position& start, const Rules& rules, Origin origin, std::string_view moves)
{
    std::uint64_t digest = start.score.points();
    const auto add = [&](char byte) { digest = Random(Seed{digest ^ static_cast<unsigned char>(byte)}).next(); };
    for (const char byte : toText(start.board))
        add(byte);
    for (const char byte : moves) {
        if (!isSpace(byte))
            add(byte);
    }
    Setup setup = Setup::typed(start.board, rules, Seed{digest});
    setup.start.score = start.score;
    setup.origin = origin;
    return Game(setup);
}

void checkSize(std::string_view start, std::size_t size)
{
    if (start.starts_with("REPLAY_v"))
        throw InputError(Phrase("Input", "this is a %1 replay, a format that Twenty48 does not read"), {"2048next"});
    if (size > maxSmallInputBytes && !findRecord(start) && !isVerseReplay(start)) {
        throw InputError(
            Phrase(
                "Input",
                "this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB"),
            {std::to_string(maxSmallInputBytes >> 20)});
    }
    if (size > maxInputBytes) {
        throw InputError(Phrase("Input", "this is too large: the limit for its format is %1 MiB"),
                         {std::to_string(maxInputBytes >> 20)});
    }
}

// The formats with the most distinctive marks come first.
Contents readAnything(std::string_view text, const File& file)
{
    checkSize(text, file.bytes.empty() ? text.size() : file.bytes.size());
    const Text input(text);
    requireText(input);
    if (std::optional<Contents> replay = readVerseReplay(input, file.bytes))
        return std::move(*replay);
    for (const auto read : {readRecord, readWebGame, readQtScore}) {
        if (std::optional<Contents> contents = read(input))
            return std::move(*contents);
    }
    if (std::optional<Contents> scores = readGnomeScores(input, file.name))
        return std::move(*scores);
    if (const std::optional<Setup> setup = findGameCode(text))
        return {Format::GameCode, Record{Game(*setup)}};
    if (std::optional<Contents> game = readGnomeGame(input))
        return std::move(*game);
    auto [format, read] = readBoardText(
        input, Phrase("Input", "this is not a game record, a game code, a board or another program's saved game"));
    const Rules rules = Rules::classic(read.position.board.size());
    return {format, Record{importedGame(read.position, rules, Origin::Typed)}, {}, std::move(read.notes)};
}

PositionRead readPosition(std::string_view text)
{
    checkSize({}, text.size());
    const Text input(text);
    requireText(input);
    return readBoardText(input,
                         Phrase("Input", "this is not a board: write rows of tiles, such as \"2 2 0/0 4 0/0 0 0\""))
        .second;
}

std::vector<Direction> readMoves(std::string_view text)
{
    std::vector<Direction> moves;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view from = rest;
        takeCharacter(rest);
        if (const std::optional<Direction> direction = directionOfLetter(from.front()))
            moves.push_back(*direction);
        else if (!isSpace(from.front()) && from.front() != ',')
            throw Text(text).expected({from.begin(), rest.begin()}, "L|R|U|D");
    }
    return moves;
}

} // namespace twenty48::formats
