#include "app/platform/paths.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace twenty48::app::platform {

QStringList commandLine(int argc, char** argv)
{
    // Qt knows how to ask the system for the arguments, but only through an application.
    std::optional<QCoreApplication> application;
    if (!QCoreApplication::instance())
        application.emplace(argc, argv);
    return QCoreApplication::arguments();
}

std::optional<QDir> workingFolder()
{
    return QDir::current();
}

QString dataHome()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

std::filesystem::path cacheHome()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
}

std::filesystem::path programFolder()
{
    return toPath(QCoreApplication::applicationDirPath());
}

QString localSocketPath(const QString& name)
{
    return name;
}

} // namespace twenty48::app::platform
