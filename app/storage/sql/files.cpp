#include "app/storage/sql/files.h"

#include "app/storage/storage_error.h"

#include <QDir>
#include <QRegularExpression>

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

bool exists(const QString& path)
{
    return onDisk([&] { return platform::stampOf(path).has_value(); });
}

qint64 sizeOf(const QString& path)
{
    return onDisk([&] { return platform::stampOf(path).value_or(platform::FileStamp()).size; });
}

std::optional<platform::FileStamp> stampOf(const platform::WatchedFile& file)
{
    return onDisk([&] { return file.stamp(); });
}

QByteArray contentsOf(const QString& path, qint64 limit)
{
    QByteArray bytes(std::min(limit, sizeOf(path)), Qt::Uninitialized);
    QFile file(path);
    if (!bytes.isEmpty() && (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ||
                             file.read(bytes.data(), bytes.size()) != bytes.size()))
        throw StorageError(StorageError::Kind::Unavailable, file.errorString());
    return bytes;
}

void publish(const QString& draft, const QString& target)
{
    sync(draft);
    onDisk([&] { platform::renameOver(draft, target); });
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
            onDisk([&] { platform::renameOver(database + suffix, aside + suffix); });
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

void sync(const QString& path)
{
    onDisk([&] { platform::syncToDisk(path); });
}

QStringList matching(const QString& folder, const QString& pattern)
{
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(pattern));
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Unsorted).filter(wanted))
        paths << folder + '/' + name;
    paths.sort();
    return paths;
}

} // namespace twenty48::app::files
