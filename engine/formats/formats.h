#pragma once

#include "engine/input_error.h"
#include "engine/record.h"

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Reading and writing what players keep and share. Every reader takes raw bytes in any supported encoding, and
/// throws `InputError` with the place and the cause.
namespace twenty48::formats {

/// Larger input is refused before it is read.
inline constexpr std::size_t maxInputBytes = std::size_t{256} << 20;
/// The limit for every format that holds no moves.
inline constexpr std::size_t maxSmallInputBytes = std::size_t{1} << 20;

inline constexpr std::string_view recordExtension = ".t48";
inline constexpr std::string_view recordMimeType = "application/x-twenty48-record";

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

/// Something that a reader skipped or assumed, which the player should be told.
struct Note {
    enum class Kind : std::uint8_t {
        SkippedLines,
        SkippedText, ///< Labels or remarks beside the cells.
        Margins,
        EmptyRows,  ///< Lines that might have been drawing or spacing.
        JoinedRows, ///< Rows on both sides of a gap.
        FirstBoard,
        Exponents,
        RoundedTile,
        CellOrder,
        SizeAssumed,
        ScoreTaken,
        SpaceAsMove,
        ShortRows, ///< Filled with empty cells.
    };

    Kind kind;
    /// A whole sentence, to translate and then fill with `fillPlaces`.
    Phrase phrase;
    std::vector<std::string> arguments = {};
    /// The first line that it is about, counted from 1. Zero means none.
    std::size_t line = 0;

    /// In English.
    std::string text() const;
};

/// A game, or else one or more scores.
struct Contents {
    Format format = Format::Record;
    std::optional<Record> record = {};
    std::vector<ForeignScore> scores = {};
    /// The file's name did not tell which board its scores are for, so they are taken to be for 4x4.
    bool sizeAssumed = false;
    std::vector<Note> notes = {};
};

struct PositionRead {
    Position position;
    std::vector<Note> notes = {};
};

/// Recognises any format by its content. The same bytes always give the same result: a format with no seed gets
/// one derived from its content. `fileName` only tells which board a GNOME score list is for.
Contents readAnything(std::string_view bytes, std::string_view fileName = {});

/// Input that is fetched only as far as it is needed.
struct Source {
    /// Its first `count` bytes, or all if it is shorter. The view lasts until the next call.
    std::function<std::string_view(std::size_t count)> first;
    /// How many bytes it is known to have. Zero for a pipe.
    std::size_t leastSize = 0;
};

/// As `readAnything`. A fault in large input is found at a cost in proportion to the sound part before it.
Contents readAnythingFrom(const Source& source, std::string_view fileName = {});

/// For input of more than `maxSmallInputBytes`, before the rest of it is fetched: throws unless its first bytes
/// begin a sound record or replay. It looks at `startBytes` of them.
void checkStartOfLargeInput(std::string_view firstBytes);
inline constexpr std::size_t startBytes = std::size_t{64} << 10;

/// A board as people type it or games print it, with its score if one is given; or a hex board code.
PositionRead readPosition(std::string_view bytes);
/// The board of `readPosition` alone.
Board readBoard(std::string_view bytes);

/// The letters L, R, U and D in either case. Spaces, commas and line breaks between them mean nothing.
std::vector<Direction> readMoves(std::string_view bytes);

/// The project's own plain-text record.
std::string writeRecord(const Record& record);

/// A short code for the rules, the seed and (unless it was dealt) the start of a game.
std::string writeGameCode(const Setup& setup);
/// The game of the first code in a text, such as a shared result. Nothing if it has none; throws for a damaged one.
std::optional<Setup> findGameCode(std::string_view bytes);

} // namespace twenty48::formats
