#include "app/platform/folder_lock.h"

#include <QLockFile>

namespace twenty48::app::platform {

struct FolderLock::Handle : QLockFile {
    using QLockFile::QLockFile;
};

FolderLock::FolderLock(const QString& folder) : m_handle(std::make_unique<Handle>(folder + "/twenty48.lock")) {}

FolderLock::~FolderLock() = default;

bool FolderLock::tryLock()
{
    return m_handle->tryLock(0) || m_handle->error() != QLockFile::LockFailedError;
}

} // namespace twenty48::app::platform
