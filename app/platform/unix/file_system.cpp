#include "app/platform/file_system.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace twenty48::app::platform {
namespace {

[[noreturn]] void throwLastError()
{
    throw std::system_error(errno, std::generic_category());
}

/// A lock on the open file, and not the process's. -1 if there are no such locks, or it cannot be had.
int openWithReadLock([[maybe_unused]] const QString& path, [[maybe_unused]] off_t offset)
{
#ifdef F_OFD_SETLK
    const int descriptor = open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC);
    struct flock lock{};
    lock.l_type = F_RDLCK;
    lock.l_start = offset;
    lock.l_len = 1;
    if (descriptor >= 0)
        fcntl(descriptor, F_OFD_SETLK, &lock);
    return descriptor;
#else
    return -1;
#endif
}

qint64 modifiedNanosecondsOf(const struct stat& status)
{
#ifdef __APPLE__
    const timespec time = status.st_mtimespec;
#else
    const timespec time = status.st_mtim;
#endif
    return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

} // namespace

std::optional<FileStamp> stampOf(const QString& path)
{
    struct stat status{};
    if (stat(QFile::encodeName(path), &status) == 0)
        return FileStamp{{status.st_dev, status.st_ino}, status.st_size, modifiedNanosecondsOf(status)};
    if (errno != ENOENT && errno != ENOTDIR)
        throwLastError();
    return std::nullopt;
}

void syncToDisk(const QString& path)
{
    const int descriptor = open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        throwLastError();
    const auto release = qScopeGuard([descriptor] { close(descriptor); });
#ifdef F_FULLFSYNC
    // On macOS `fsync` leaves the data in the drive's cache.
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return;
#endif
    // Some file systems cannot sync a folder, and say so.
    if (fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
        throwLastError();
}

void renameOver(const QString& from, const QString& to)
{
    if (std::rename(QFile::encodeName(from), QFile::encodeName(to)) != 0)
        throwLastError();
}

bool deniesNewFiles(const QString& folder)
{
    return faccessat(AT_FDCWD, QFile::encodeName(folder), W_OK, AT_EACCESS) != 0 && errno == EACCES;
}

InUseLock::InUseLock(const QString& databaseFile)
{
    constexpr off_t firstReadersByte = 0x4000'0002;
    m_descriptors << openWithReadLock(databaseFile, firstReadersByte);
}

void InUseLock::coverIndex(const QString& indexFile)
{
    constexpr off_t indexInUseByte = 128;
    m_descriptors << openWithReadLock(indexFile, indexInUseByte);
}

InUseLock::~InUseLock()
{
    for (const qintptr descriptor : m_descriptors) {
        if (descriptor >= 0)
            close(static_cast<int>(descriptor));
    }
}

QStringList refugeFolders()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    QStringList folders{(state.startsWith('/') ? state : QDir::homePath() + "/.local/state") + "/twenty48",
                        QDir::tempPath() + "/twenty48-" + QString::number(geteuid())};
    if (const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR"); runtime.startsWith('/'))
        folders << runtime + "/twenty48";
    return folders;
}

bool isOwnFolder(const QString& folder, bool create)
{
    const QByteArray name = QFile::encodeName(folder);
    if (create && QDir().mkpath(QFileInfo(folder).path()))
        mkdir(name, S_IRWXU);
    struct stat status{};
    return lstat(name, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid();
}

} // namespace twenty48::app::platform
