#include "app/storage/sql/files.h"

#include "app/storage/health.h"

#include <QFileInfo>

#include <filesystem>
#include <system_error>

namespace twenty48::app::files {
namespace {

template <typename Operation>
auto onDisk(const Operation& operation)
{
    try {
        return operation();
    } catch (const std::system_error& error) {
        throw StorageError(error.code() == std::errc::no_space_on_device ? StorageError::Kind::DiskFull
                                                                         : StorageError::Kind::Unavailable,
                           error.what());
    }
}

} // namespace

std::optional<platform::FileStamp> stampOf(const QString& path)
{
    return onDisk([&] { return platform::stampOf(path); });
}

bool exists(const QString& path)
{
    return stampOf(path).has_value();
}

qint64 sizeOf(const QString& path)
{
    return stampOf(path).value_or(platform::FileStamp()).size;
}

bool hasLog(const QString& database)
{
    return sizeOf(database + "-wal") + sizeOf(database + "-journal") > 0;
}

void sync(const QString& path)
{
    onDisk([&] { platform::syncToDisk(path); });
}

void rename(const QString& from, const QString& to)
{
    // `QFile::rename` replaces nothing, and falls back on a copy.
    onDisk([&] { std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath()); });
}

void publish(const QString& draft, const QString& target)
{
    sync(draft);
    rename(draft, target);
    sync(QFileInfo(target).path());
}

QString setAside(const QString& database, const QString& name)
{
    QString aside = name;
    for (int copy = 2; exists(aside) || exists(aside + "-wal"); ++copy)
        aside = name + '-' + QString::number(copy);
    bool movedAny = false;
    for (const char* suffix : {"", "-wal", "-journal"}) {
        if (*suffix == 0 ? exists(database) : sizeOf(database + suffix) > 0) {
            rename(database + suffix, aside + suffix);
            movedAny = true;
        }
    }
    remove(database);
    return movedAny ? aside : QString();
}

void remove(const QString& database)
{
    for (const char* suffix : {"", "-wal", "-shm", "-journal"})
        QFile::remove(database + suffix);
}

} // namespace twenty48::app::files
