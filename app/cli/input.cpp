#include "app/cli/input.h"

#include "app/cli/console.h"
#include "app/common/files.h"
#include "app/platform/terminal.h"
#include "engine/input_error.h"

#include <QJsonDocument>
#include <QTextStream>

#include <stdexcept>
#include <utility>

namespace twenty48::cli {
namespace {

constexpr const char* standardInputName = "standard input";

/// Gives what `read` makes of standard input, and names that in any error.
template <typename Read>
auto fromStandardInput(Read read)
try {
    QFile input;
    if (!input.open(0, QIODevice::ReadOnly))
        throw app::FileError({}, input.errorString());
    return read(input);
} catch (const app::FileError& error) {
    throw app::FileError(standardInputName, error.reason());
} catch (const InputError& error) {
    throw app::FileError(standardInputName, error.what());
}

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

std::vector<Direction> readMovesFromStandardInput()
{
    return fromStandardInput([](QFile& input) {
        const QByteArray bytes = app::readUpTo(input, formats::maxInputBytes);
        if (std::cmp_greater(bytes.size(), formats::maxInputBytes))
            throw app::FileError({}, QString("it is larger than %1 MiB").arg(formats::maxInputBytes >> 20));
        return formats::readMoves(app::decodedText(bytes));
    });
}

void printNotes(const QString& source, const std::vector<formats::Note>& notes)
{
    for (const formats::Note& note : notes)
        printError(source + ": note: " + QString::fromStdString(note.text()));
}

formats::Contents readContents(const QString& path)
{
    const bool piped = path == "-" || app::platform::namesStandardInput(path);
    try {
        formats::Contents contents = piped ? fromStandardInput(app::readContentsOf) : app::readContentsOfFile(path);
        printNotes(piped ? standardInputName : path, contents.notes);
        return contents;
    } catch (const InputError& error) {
        throw app::FileError(path, error.what());
    }
}

Record readGameFile(const QString& path)
{
    formats::Contents contents = readContents(path);
    if (!contents.record)
        throw app::FileError(path, "this holds only scores, not a game");
    return std::move(*contents.record);
}

ExitStatus answerStream(const std::function<QJsonObject(const QJsonObject& request)>& answer)
{
    ExitStatus status = ExitStatus::Done;
    qint64 lineNumber = 0;
    QFile file;
    if (!app::platform::openStandardInput(file))
        throw app::FileError(standardInputName, file.errorString());
    QTextStream input(&file);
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
