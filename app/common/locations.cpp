#include "app/common/locations.h"

#include "app/common/usage.h"

#include <QFileInfo>

namespace twenty48::app {
namespace {

QString usualDataFolder()
{
    try {
        return platform::dataFolder();
    } catch (const platform::EncodingError& error) {
        throw UsageError(error.what() + QString("; name another folder with --data-dir"));
    }
}

} // namespace

QString absolutePath(const QString& path, const std::optional<QDir>& workingFolder)
{
    if (QDir::isAbsolutePath(path))
        return path;
    if (!workingFolder)
        throw UsageError(quotedArgument(path) + " is in a working folder whose name is not UTF-8, or that is gone");
    return workingFolder->absoluteFilePath(path);
}

void addDataFolderOption(QCommandLineParser& parser)
{
    parser.addOption({"data-dir", "Where the games are kept. Default: twenty48 in the user's data folder.", "DIR"});
}

QString dataFolderFromOptions(const QCommandLineParser& parser, const std::optional<QDir>& workingFolder)
{
    const QString named = parser.isSet("data-dir") ? parser.value("data-dir") : usualDataFolder();
    QString folder = QDir::cleanPath(absolutePath(named, workingFolder));
    if (parser.isSet("data-dir") && (named.isEmpty() || QFileInfo(folder).isFile()))
        throw UsageError::badValue("data-dir", named, "a folder");
    return folder;
}

std::filesystem::path weightsFolder()
{
    return (platform::programFolder() / TWENTY48_WEIGHTS_FROM_BIN).lexically_normal();
}

std::filesystem::path cacheFolder()
{
    return platform::cacheHome() / "twenty48";
}

} // namespace twenty48::app
