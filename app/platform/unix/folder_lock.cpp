#include "app/platform/folder_lock.h"

#include <QFile>

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace twenty48::app::platform {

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

} // namespace twenty48::app::platform
