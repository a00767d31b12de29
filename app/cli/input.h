#pragma once

#include "engine/formats/formats.h"

#include <QByteArray>
#include <QString>

namespace twenty48::cli {

/// All of it. Throws past `formats::maxInputBytes`.
QByteArray readStandardInput();

/// Reads any format from a file, or from standard input for "-". An error names the file.
formats::Contents readContents(const QString& path);

/// As `readContents`, and also throws for a file that holds only scores.
Record readGameFile(const QString& path);

} // namespace twenty48::cli
