#include "app/platform/file_system.h"

#include "app/platform/paths.h"
#include "app/platform/windows/win32.h"

#include <QCryptographicHash>
#include <QDir>

namespace twenty48::app::platform {
namespace {

/// SQLite's readers share a lock on this byte, and it must have the byte to itself to fold the log in and delete it.
constexpr DWORD firstReadersByte = 0x4000'0002;

qint64 joined(DWORD high, DWORD low)
{
    return static_cast<qint64>(quint64{high} << 32 | low);
}

} // namespace

std::optional<FileStamp> stampOf(const QString& path)
{
    // A file that SQLite has open cannot be replaced here, so it needs no identity, and need not be opened for one.
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (GetFileAttributesExW(nativePath(path).c_str(), GetFileExInfoStandard, &file)) {
        return FileStamp{{},
                         joined(file.nFileSizeHigh, file.nFileSizeLow),
                         joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime)};
    }
    if (const DWORD error = GetLastError(); error != ERROR_FILE_NOT_FOUND && error != ERROR_PATH_NOT_FOUND)
        throwWindowsError(error);
    return std::nullopt;
}

void syncToDisk(const QString& path)
{
    const OwnedHandle file = openShared(path, GENERIC_WRITE);
    if (file && FlushFileBuffers(file.get()))
        return;
    // Not every file system can sync a folder.
    if (const DWORD error = GetLastError(); !QFileInfo(path).isDir())
        throwWindowsError(error);
}

bool deniesNewFiles(const QString& folder)
{
    return !openShared(folder, FILE_ADD_FILE) && GetLastError() == ERROR_ACCESS_DENIED;
}

InUseLock::InUseLock(const QString& databaseFile)
{
    OwnedHandle file = openShared(databaseFile, GENERIC_READ);
    OVERLAPPED place{};
    place.Offset = firstReadersByte;
    if (file && LockFileEx(file.get(), LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place))
        m_descriptors << reinterpret_cast<qintptr>(file.release());
}

// Only POSIX drops the lock that SQLite itself has on the index.
void InUseLock::coverIndex(const QString& /*indexFile*/) {}

InUseLock::~InUseLock()
{
    for (const qintptr descriptor : m_descriptors) {
        const OwnedHandle file(reinterpret_cast<HANDLE>(descriptor)); // NOLINT(performance-no-int-to-ptr)
        UnlockFile(file.get(), firstReadersByte, 0, 1, 0);            // Closing alone frees it only by and by.
    }
}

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

QStringList spareFolders()
{
    // Beside the cache and not in it, since a player may delete that.
    return {QDir(cacheHome()).filePath("twenty48-unsaved")};
}

QStringList formerSpareFolders()
{
    return {QDir::temp().filePath("twenty48-unsaved")};
}

} // namespace twenty48::app::platform
