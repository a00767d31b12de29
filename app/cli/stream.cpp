#include "app/cli/stream.h"

#include "app/cli/console.h"
#include "app/common/files.h"

#include <QJsonDocument>
#include <QTextStream>

#include <cstdio>
#include <stdexcept>

namespace twenty48::cli {
namespace {

constexpr qsizetype longestRequest = qsizetype{64} << 10;

/// Of a line that is too long, keeps one character past the limit.
bool readRequestLine(QTextStream& input, QString& line)
{
    const bool hasLine = input.readLineInto(&line, longestRequest + 1);
    for (qsizetype piece = line.size(); piece > longestRequest;)
        piece = input.readLine(longestRequest + 1).size();
    return hasLine;
}

QJsonObject parseRequest(const QString& line)
{
    if (line.size() > longestRequest)
        throw std::runtime_error("the line is longer than " + std::to_string(longestRequest >> 10) + " KiB");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(app::plainTextOf(line)), &error);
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
    QTextStream input(stdin, QIODevice::ReadOnly);
    for (QString line; readRequestLine(input, line);) {
        ++lineNumber;
        if (line.size() <= longestRequest && line.trimmed().isEmpty())
            continue;
        QJsonObject reply;
        try {
            reply = answer(parseRequest(line));
        } catch (const std::runtime_error& error) {
            reply = {{"error", error.what()}, {"line", lineNumber}};
            status = ExitStatus::Failed;
        }
        printJson(reply);
    }
    return status;
}

} // namespace twenty48::cli
