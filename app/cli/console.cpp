#include "app/cli/console.h"

#include <QJsonDocument>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace twenty48::cli {
namespace {

void printBytes(QByteArray line)
{
    line += '\n';
    const auto size = static_cast<std::size_t>(line.size());
    if (std::fwrite(line.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

} // namespace

void printLine(const QString& text)
{
    printBytes(text.toUtf8());
}

void printJson(const QJsonObject& object)
{
    printBytes(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printError(const QString& text)
{
    std::fprintf(stderr, "twenty48-cli: %s\n", qUtf8Printable(text));
}

} // namespace twenty48::cli
