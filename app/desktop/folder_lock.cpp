#include "app/desktop/folder_lock.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace twenty48::app {

#ifdef Q_OS_UNIX

// The folder itself is locked. QLockFile would wait for the disk at every launch, and fail on a full or read-only one.
FolderLock::FolderLock(const QString& folder) : m_descriptor(open(QFile::encodeName(folder), O_RDONLY | O_CLOEXEC)) {}

FolderLock::~FolderLock()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

bool FolderLock::tryLock()
{
    return flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

#else

FolderLock::FolderLock(const QString& folder) : m_file(folder + "/twenty48.lock") {}

FolderLock::~FolderLock() = default;

bool FolderLock::tryLock()
{
    return m_file.tryLock(0) || m_file.error() != QLockFile::LockFailedError;
}

#endif

} // namespace twenty48::app
