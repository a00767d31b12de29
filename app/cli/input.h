#pragma once

#include "engine/formats/formats.h"

#include <QString>

namespace twenty48::cli {

/// The letters of `formats::readMoves`. Errors name standard input.
std::vector<Direction> readMovesFromStandardInput();

/// Tells on standard error what a reader assumed.
void printNotes(const QString& source, const std::vector<formats::Note>& notes);

/// Reads any format from a file, or from standard input for "-". Errors and notes name the file.
formats::Contents readContents(const QString& path);

/// As `readContents`, and also throws for a file that holds only scores.
Record readGameFile(const QString& path);

} // namespace twenty48::cli
