#include "app/common/locations.h"

#include "app/common/usage.h"
#include "app/platform/paths.h"

#include <QFileInfo>

namespace twenty48::app {
namespace {

QString usualDataFolder()
{
    try {
        return platform::dataHome() + "/twenty48";
    } catch (const platform::EncodingError& error) {
        throw UsageError(error.what() + QString("; name another folder with --data-dir"));
    }
}

} // namespace

void addDataFolderOption(QCommandLineParser& parser)
{
    parser.addOption({"data-dir", "Where the player's games are kept. Default: $XDG_DATA_HOME/twenty48.", "DIR"});
}

QString dataFolderFromOptions(const QCommandLineParser& parser)
{
    if (!parser.isSet("data-dir"))
        return usualDataFolder();
    QString folder = parser.value("data-dir");
    if (folder.isEmpty() || QFileInfo(folder).isFile())
        throw UsageError::badValue("data-dir", folder, "a folder");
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
