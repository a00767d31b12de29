#include "app/cli/console.h"

#include "app/platform/terminal.h"

#include <QJsonDocument>

#include <cerrno>
#include <system_error>
#include <utility>

namespace twenty48::cli {
namespace {

void writeBytes(const QByteArray& bytes)
{
    if (!app::platform::writeTo(app::platform::Stream::Output, bytes))
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

void printLine(const QString& text)
{
    writeBytes(text.toUtf8() + '\n');
}

void printJson(const QJsonObject& object)
{
    writeBytes(compactJson(object) + '\n');
}

void printJsonWithArray(const QJsonObject& object, const char* name, std::size_t count,
                        const std::function<QJsonObject(std::size_t index)>& itemAt)
{
    constexpr qsizetype blockBytes = qsizetype{64} << 10;
    QByteArray block = compactJson(object).chopped(1) + (object.isEmpty() ? "\"" : ",\"") + name + "\":[";
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0)
            block += ',';
        block += compactJson(itemAt(index));
        if (block.size() >= blockBytes)
            writeBytes(std::exchange(block, {}));
    }
    writeBytes(block + "]}\n");
}

void printError(const QString& text)
{
    app::platform::writeTo(app::platform::Stream::Errors, "twenty48-cli: " + text.toUtf8() + '\n');
}

} // namespace twenty48::cli
