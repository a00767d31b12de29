#include "app/platform/file_system.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStandardPaths>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace twenty48::app::platform {
namespace {

[[noreturn]] void throwLastError()
{
    throw std::system_error(errno, std::generic_category());
}

/// A lock on the open file, and not the process's. -1 if the file cannot be opened.
int openWithReadLock(const QString& path, off_t offset)
{
    const int descriptor = open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC);
    struct flock lock{};
    lock.l_type = F_RDLCK;
    lock.l_start = offset;
    lock.l_len = 1;
    if (descriptor >= 0)
        fcntl(descriptor, F_OFD_SETLK, &lock);
    return descriptor;
}

} // namespace

std::optional<FileStamp> stampOf(const QString& path)
{
    struct stat status{};
    if (stat(QFile::encodeName(path), &status) == 0)
        return FileStamp{{status.st_dev, status.st_ino},
                         status.st_size,
                         status.st_mtim.tv_sec * 1'000'000'000LL + status.st_mtim.tv_nsec};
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
    // Some file systems cannot sync a folder, and say so.
    if (fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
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

struct FolderLock::Handle {
    int descriptor;
};

// The folder itself is locked. QLockFile would wait for the disk at every launch, and fail on a full or read-only one.
FolderLock::FolderLock(const QString& folder)
    : m_handle(new Handle{open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC)})
{
}

FolderLock::~FolderLock()
{
    if (m_handle->descriptor >= 0)
        close(m_handle->descriptor);
}

bool FolderLock::tryLock()
{
    return flock(m_handle->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

QStringList spareFolders()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    QStringList folders{(state.startsWith('/') ? state : QDir::homePath() + "/.local/state") + "/twenty48"};
    // A full disk most likely holds that folder too. This one is in memory.
    if (const QString runtime = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation); !runtime.isEmpty())
        folders << runtime + "/twenty48";
    return folders;
}

QStringList formerSpareFolders()
{
    const QFileInfo folder(QDir::tempPath() + "/twenty48-" + QString::number(geteuid()));
    return !folder.isSymLink() && folder.ownerId() == geteuid() ? QStringList(folder.filePath()) : QStringList();
}

} // namespace twenty48::app::platform
