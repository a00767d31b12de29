#pragma once

#include <QJsonObject>
#include <QString>

namespace twenty48::cli {

/// Each writes one line to standard output and flushes it. Throws if it cannot be written.
void printLine(const QString& text);
void printJson(const QJsonObject& object);

/// One line on standard error, after the program's name.
void printError(const QString& text);

} // namespace twenty48::cli
