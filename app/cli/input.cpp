#include "app/cli/input.h"

#include "app/cli/console.h"
#include "app/common/files.h"
#include "app/platform/terminal.h"
#include "engine/input_error.h"

#include <array>
#include <cstdio>
#include <utility>

namespace twenty48::cli {
namespace {

constexpr const char* standardInputName = "standard input";

/// Adds to `bytes` until it has `count` or the input ends.
void fetchStandardInput(QByteArray& bytes, std::size_t count)
{
    std::array<char, std::size_t{1} << 16> block{};
    while (std::cmp_less(bytes.size(), count) && std::feof(stdin) == 0) {
        bytes.append(block.data(), static_cast<qsizetype>(std::fread(block.data(), 1, block.size(), stdin)));
        if (std::ferror(stdin) != 0)
            throw app::FileError(standardInputName, "it cannot be read");
    }
    if (std::cmp_greater(bytes.size(), formats::maxInputBytes))
        throw app::FileError(standardInputName, QString("it is larger than %1 MiB").arg(formats::maxInputBytes >> 20));
}

formats::Contents readContentsOfStandardInput()
{
    QByteArray bytes;
    const auto first = [&](std::size_t count) {
        fetchStandardInput(bytes, count);
        return app::viewOf(bytes).substr(0, count);
    };
    return formats::readAnythingFrom({first});
}

} // namespace

QByteArray readStandardInput()
{
    QByteArray bytes;
    fetchStandardInput(bytes, formats::maxInputBytes + 1);
    return bytes;
}

void printNotes(const QString& source, const std::vector<formats::Note>& notes)
{
    for (const formats::Note& note : notes)
        printError(source + ": note: " + QString::fromStdString(note.text()));
}

formats::Contents readContents(const QString& path)
{
    const bool piped = path == "-" || app::platform::namesStandardInput(path);
    const QString source = piped ? standardInputName : path;
    try {
        formats::Contents contents = piped ? readContentsOfStandardInput() : app::readContentsOfFile(path);
        printNotes(source, contents.notes);
        return contents;
    } catch (const InputError& error) {
        throw app::FileError(source, error.what());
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
