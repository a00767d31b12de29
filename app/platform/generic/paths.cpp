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

HomeNames homeNames()
{
    return {dataHome() + '/', QDir(cacheHome()).path() + '/'};
}

std::optional<FreedesktopFolders> freedesktopFolders()
{
    return std::nullopt;
}

std::filesystem::path programFolder()
{
    return toPath(QCoreApplication::applicationDirPath());
}

QString canonicalName(const QString& folder)
{
    const QString canonical = QDir(folder).canonicalPath();
    return canonical.isEmpty() ? folder : canonical;
}

bool isDeviceOrPipe(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

QString localSocketPath(const QString& name)
{
    return name;
}

} // namespace twenty48::app::platform
