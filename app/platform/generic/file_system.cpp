#include "app/platform/file_system.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace twenty48::app::platform {

std::optional<FileStamp> stampOf(const QString& path)
{
    const QFileInfo file(path);
    if (!std::filesystem::exists(file.filesystemFilePath()))
        return std::nullopt;
    return FileStamp{
        {0, file.birthTime().toMSecsSinceEpoch()}, file.size(), file.lastModified().toMSecsSinceEpoch() * 1'000'000};
}

// Qt has no call for it, so only SQLite's checkpoints reach the disk for certain.
void syncToDisk(const QString&) {}

void renameOver(const QString& from, const QString& to)
{
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath());
}

bool deniesNewFiles(const QString& folder)
{
    const QFileInfo info(folder);
    return info.exists() && !info.isWritable();
}

// Only POSIX drops SQLite's own locks.
InUseLock::InUseLock(const QString&) {}
InUseLock::~InUseLock() = default;
void InUseLock::coverIndex(const QString&) {}

QStringList refugeFolders()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/twenty48",
            QDir::tempPath() + "/twenty48"};
}

bool isOwnFolder(const QString& folder, bool create)
{
    return create ? QDir().mkpath(folder) : QFileInfo(folder).isDir();
}

} // namespace twenty48::app::platform
