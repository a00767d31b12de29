#pragma once

#include "engine/formats/formats.h"
#include "engine/formats/text.h"

/// One reader for each format. A reader gives nothing for text that is not in its format, and throws `InputError`
/// for text that is, but has a fault.
namespace twenty48::formats {

std::optional<Record> readRecord(const Text& text);
std::optional<Record> readVerseReplay(const Text& text);
std::optional<Contents> readOldVerseReplay(const Text& text);
std::optional<Setup> readGameCode(const Text& text);
std::optional<Position> readWebGame(const Text& text);
std::optional<Position> readGnomeGame(const Text& text);
std::optional<Contents> readGnomeScores(const Text& text, std::string_view fileName);
std::optional<ForeignScore> readQtScore(const Text& text);
std::optional<PositionRead> readHexBoard(const Text& text);
std::optional<PositionRead> readTypedBoard(const Text& text);

} // namespace twenty48::formats
