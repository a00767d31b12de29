#pragma once

#include "engine/input_error.h"
#include "engine/record.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Reading and writing what players keep and share. Every reader takes UTF-8 with any line ends, and throws
/// `InputError` with the place and the cause.
namespace twenty48::formats {

/// The limit for a record, a replay or a list of moves.
inline constexpr std::size_t maxInputBytes = std::size_t{256} << 20;
/// The limit for every format that holds no moves.
inline constexpr std::size_t maxSmallInputBytes = std::size_t{1} << 20;

inline constexpr std::string_view recordExtension = ".t48";

enum class Format : std::uint8_t {
    Record,
    GameCode,
    TypedBoard,
    HexBoard,
    GnomeGame,
    GnomeScores,
    QtScores,
    WebGame,
    VerseReplay,
};

/// A score reached in another program.
struct ForeignScore {
    Rules rules;
    Score score;
    std::optional<std::chrono::sys_seconds> reachedAt = {};

    bool operator==(const ForeignScore&) const = default;
};

/// Something that a reader assumed, which the player should be told.
struct Note {
    enum class Kind : std::uint8_t { Exponents, CellOrder, Size, Score, SpaceAsMove, Walls, OnlyTwos };

    Kind kind;
    /// A whole sentence, to translate and then fill with `fillPlaces`.
    Phrase phrase;
    std::vector<std::string> arguments = {};
    /// The first line that it is about, counted from 1. Zero means none.
    std::size_t line = 0;

    /// In English.
    std::string text() const { return fillPlaces(phrase.text, arguments); }
};

/// A game, or else one or more scores.
struct Contents {
    Format format = Format::Record;
    std::optional<Record> record = {};
    std::vector<ForeignScore> scores = {};
    std::vector<Note> notes = {};
};

struct PositionRead {
    Position position;
    std::vector<Note> notes = {};
};

/// The file that a text came from.
struct File {
    /// Tells which board a GNOME 2048 score list is for.
    std::string_view name = {};
    /// Undecoded, since 2048verse defines its replays in bytes.
    std::string_view bytes = {};
};

/// Recognises any format by its content. The same text always gives the same result: a format with no seed gets
/// one derived from its content.
Contents readAnything(std::string_view text, const File& file = {});

/// For contents with a note of the kind `OnlyTwos`: the same under the classic share of fours, without that note.
/// Nothing for any other.
std::optional<Contents> withFours(Contents contents);

/// Throws if input of `size` bytes that begins with the text `start` is over the limit for its format.
void checkSize(std::string_view start, std::size_t size);

/// A board as people type it or games print it, with its score if one is given; or a hex board code.
PositionRead readPosition(std::string_view text);

/// The letters L, R, U and D in either case. Spaces, commas and line breaks between them mean nothing.
std::vector<Direction> readMoves(std::string_view text);

/// A digit for each cell, as solvers write a 4x4 board; and 2048verse's link to a position. Nothing for a size or a
/// tile that has no such form.
std::optional<std::string> writeHexBoard(const Board& board);
std::optional<std::string> writeVerseLink(const Board& board);

/// The project's own plain-text record.
std::string writeRecord(const Record& record);

/// A short code for the rules, the seed and (unless it was dealt) the start of a game.
std::string writeGameCode(const Setup& setup);
/// The game of the first code in a text, such as a shared result. Nothing if it has none; throws for a damaged one.
std::optional<Setup> findGameCode(std::string_view text);

} // namespace twenty48::formats
