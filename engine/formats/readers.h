#pragma once

#include "engine/formats/formats.h"
#include "engine/formats/text.h"

/// One reader for each format. A reader gives nothing for text that is not in its format, and throws `InputError`
/// for text that is, but has a fault.
namespace twenty48::formats {

std::optional<Contents> readRecord(const Text& text);
std::optional<Contents> readVerseReplay(const Text& decoded, std::string_view fileBytes);
std::optional<Contents> readWebGame(const Text& text);
std::optional<Contents> readGnomeGame(const Text& text);
std::optional<Contents> readGnomeScores(const Text& text, std::string_view fileName);
std::optional<Contents> readQtScore(const Text& text);
std::optional<PositionRead> readHexBoard(const Text& text);
std::optional<PositionRead> readTypedBoard(const Text& text);

/// These two need only the start of the text. The record runs from its title line.
std::optional<std::string_view> findRecord(std::string_view text);
bool isVerseReplay(std::string_view text);

/// Eight hex digits: the CRC-32 of the words of `text`, each followed by one space. Re-saving a record with other
/// line ends or spacing does not change it.
std::string recordCheck(std::string_view text);

/// For formats that carry no seed. It comes from the start and from `moves`, in whatever form the format has them,
/// so that opening a game twice gives the same game. Spaces and line breaks in `moves` do not count.
Game importedGame(const Position& start, const Rules& rules, Origin origin, std::string_view moves = {});

} // namespace twenty48::formats
