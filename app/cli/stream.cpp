#include "app/cli/stream.h"

#include "app/cli/console.h"

#include <QJsonDocument>

#include <cstdio>
#include <optional>
#include <stdexcept>

namespace twenty48::cli {
namespace {

constexpr qsizetype maxStreamLineBytes = qsizetype{64} << 10;

/// Requests are ASCII, so UTF-16 from a Windows shell reads the same without its zeros and its byte-order mark.
bool isUtf16Padding(int byte)
{
    return byte == 0 || byte == 0xFE || byte == 0xFF;
}

/// Keeps one byte past the limit, which marks the line as too long.
std::optional<QByteArray> readStreamLine()
{
    QByteArray line;
    int byte = 0;
    while ((byte = std::getchar()) != EOF && byte != '\n') {
        if (line.size() <= maxStreamLineBytes && !isUtf16Padding(byte))
            line += static_cast<char>(byte);
    }
    return byte == EOF && line.isEmpty() ? std::nullopt : std::optional(line);
}

QJsonObject parseRequest(const QByteArray& line)
{
    if (line.size() > maxStreamLineBytes)
        throw std::runtime_error("the line is longer than " + std::to_string(maxStreamLineBytes >> 10) + " KiB");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError)
        throw std::runtime_error("not valid JSON: " + error.errorString().toStdString());
    if (!document.isObject())
        throw std::runtime_error("not a JSON object");
    return document.object();
}

} // namespace

ExitStatus answerStream(const std::function<QJsonObject(const QJsonObject& request)>& answer)
{
    ExitStatus status = ExitStatus::Done;
    qint64 lineNumber = 0;
    while (const std::optional<QByteArray> line = readStreamLine()) {
        ++lineNumber;
        if (line->size() <= maxStreamLineBytes && line->trimmed().isEmpty())
            continue;
        QJsonObject reply;
        try {
            reply = answer(parseRequest(*line));
        } catch (const std::runtime_error& error) {
            reply = {{"error", error.what()}, {"line", lineNumber}};
            status = ExitStatus::Failed;
        }
        printJson(reply);
    }
    return status;
}

} // namespace twenty48::cli
