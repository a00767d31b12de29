#include "app/common/locations.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QStandardPaths>

namespace twenty48::app {

QString defaultDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/twenty48";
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

} // namespace twenty48::app
