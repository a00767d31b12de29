#pragma once

#include <QJsonObject>
#include <QString>

#include <functional>

namespace twenty48::cli {

/// Each writes one line to standard output and flushes it. Throws if it cannot be written.
void printLine(const QString& text);
void printJson(const QJsonObject& object);
/// As `printJson`, with one more member: an array whose items are made as they are written, and never held together.
void printJsonWithArray(const QJsonObject& object, const char* name, std::size_t count,
                        const std::function<QJsonObject(std::size_t index)>& itemAt);

/// One line on standard error, after the program's name.
void printError(const QString& text);

} // namespace twenty48::cli
