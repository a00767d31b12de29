#include "app/common/locations.h"

#include "app/common/usage.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QStandardPaths>

namespace twenty48::app {

void addDataFolderOption(QCommandLineParser& parser)
{
    parser.addOption({"data-dir", "Where the player's games are kept. Default: $XDG_DATA_HOME/twenty48.", "DIR"});
}

QString dataFolderFromOptions(const QCommandLineParser& parser)
{
    if (!parser.isSet("data-dir"))
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/twenty48";
    QString folder = parser.value("data-dir");
    if (folder.isEmpty() || QFileInfo(folder).isFile())
        throw UsageError::badValue("data-dir", folder, "a folder");
    return folder;
}

std::filesystem::path weightsFolder()
{
    const QString programFolder = QCoreApplication::applicationDirPath();
    const QDir usual(QDir::cleanPath(programFolder + "/" TWENTY48_WEIGHTS_FROM_BIN));
    // Tests and benchmarks are built one folder deeper than the programs.
    const QDir fromDeeper(QDir::cleanPath(programFolder + "/../" TWENTY48_WEIGHTS_FROM_BIN));
    const QDir& folder = !usual.exists() && fromDeeper.exists() ? fromDeeper : usual;
    return QFile::encodeName(folder.path()).toStdString();
}

std::filesystem::path cacheFolder()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/twenty48";
    return QFile::encodeName(folder).toStdString();
}

} // namespace twenty48::app
