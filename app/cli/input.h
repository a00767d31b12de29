#pragma once

#include "app/cli/commands.h"
#include "engine/formats/formats.h"

#include <QJsonObject>
#include <QString>

#include <functional>

namespace twenty48::cli {

/// The letters of `formats::readMoves`. Errors name standard input.
std::vector<Direction> readMovesFromStandardInput();

/// Tells on standard error what a reader assumed.
void printNotes(const QString& source, const std::vector<formats::Note>& notes);

/// Reads any format from a file, or from standard input for "-". Errors and notes name the file.
formats::Contents readContents(const QString& path);

/// As `readContents`, and also throws for a file that holds only scores.
Record readGameFile(const QString& path);

/// Answers each JSON object on standard input, one a line. A line that is bad, or for which `answer` throws
/// `std::runtime_error`, gets {"error": "..."}; the stream goes on, and the result is then `Failed`.
ExitStatus answerStream(const std::function<QJsonObject(const QJsonObject& request)>& answer);

} // namespace twenty48::cli
