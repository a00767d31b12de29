#include "app/platform/folder_lock.h"

#include "app/platform/paths.h"
#include "app/platform/windows/win32.h"

#include <QCryptographicHash>

namespace twenty48::app::platform {

struct FolderLock::Handle {
    std::wstring name;
    OwnedHandle token;
};

// The lock is a named object that lasts as long as its maker. A lock file would fail on a full or read-only disk.
FolderLock::FolderLock(const QString& folder) : m_handle(std::make_unique<Handle>())
{
    const QByteArray hash = QCryptographicHash::hash(canonicalName(folder).toUtf8(), QCryptographicHash::Sha1);
    m_handle->name = L"Global\\twenty48-" + QString::fromLatin1(hash.toHex()).toStdWString();
}

FolderLock::~FolderLock() = default;

bool FolderLock::tryLock()
{
    if (m_handle->token)
        return true;
    OwnedHandle token(CreateMutexW(nullptr, FALSE, m_handle->name.c_str()));
    // Access is denied if another user made it.
    if (const DWORD error = GetLastError(); error == ERROR_ALREADY_EXISTS || (!token && error == ERROR_ACCESS_DENIED))
        return false;
    m_handle->token = std::move(token);
    return true;
}

} // namespace twenty48::app::platform
