#include "app/cli/input.h"

#include "app/common/files.h"
#include "app/platform/terminal.h"
#include "engine/input_error.h"

#include <array>
#include <cstdio>
#include <utility>

namespace twenty48::cli {
namespace {

constexpr const char* standardInputName = "standard input";

} // namespace

QByteArray readStandardInput()
{
    QByteArray bytes;
    std::array<char, std::size_t{1} << 16> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), stdin)) {
        bytes.append(block.data(), static_cast<qsizetype>(size));
        if (std::cmp_greater(bytes.size(), formats::maxInputBytes))
            throw app::FileError(standardInputName,
                                 QString("it is larger than %1 MiB").arg(formats::maxInputBytes >> 20));
    }
    if (std::ferror(stdin) != 0)
        throw app::FileError(standardInputName, "it cannot be read");
    return bytes;
}

formats::Contents readContents(const QString& path)
{
    const bool piped = path == "-" || app::platform::namesStandardInput(path);
    const QByteArray bytes = piped ? readStandardInput() : app::readPlayerFile(path);
    try {
        return formats::readAnything({bytes.constData(), static_cast<std::size_t>(bytes.size())}, path.toStdString());
    } catch (const InputError& error) {
        throw app::FileError(piped ? standardInputName : path, error.what());
    }
}

Record readGameFile(const QString& path)
{
    formats::Contents contents = readContents(path);
    if (!contents.record)
        throw app::FileError(path, "this holds only scores, not a game");
    return std::move(*contents.record);
}

} // namespace twenty48::cli
