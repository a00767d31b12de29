#include "app/platform/file_system.h"

#include "app/platform/paths.h"
#include "app/platform/windows/win32.h"

#include <QDir>

namespace twenty48::app::platform {
namespace {

/// SQLite's readers share a lock on this byte, and it must have the byte to itself to fold the log in and delete it.
constexpr DWORD firstReadersByte = 0x4000'0002;

quint64 joined(DWORD high, DWORD low)
{
    return quint64{high} << 32 | low;
}

qint64 nanosecondsSince1970(FILETIME time)
{
    constexpr quint64 ticksFrom1601 = 116'444'736'000'000'000;
    return static_cast<qint64>((joined(time.dwHighDateTime, time.dwLowDateTime) - ticksFrom1601) * 100);
}

std::optional<FileStamp> stampOfOpen(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || !GetFileInformationByHandle(file, &facts))
        return std::nullopt;
    return FileStamp{{facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow)},
                     static_cast<qint64>(joined(facts.nFileSizeHigh, facts.nFileSizeLow)),
                     nanosecondsSince1970(facts.ftLastWriteTime)};
}

void clearReadOnlyMark(const std::wstring& path)
{
    constexpr DWORD readOnly = FILE_ATTRIBUTE_READONLY;
    if (const DWORD marks = GetFileAttributesW(path.c_str()); marks != INVALID_FILE_ATTRIBUTES && (marks & readOnly))
        SetFileAttributesW(path.c_str(), marks & ~readOnly);
}

} // namespace

std::optional<FileStamp> stampOf(const QString& path)
{
    const OwnedHandle file = openShared(path, FILE_READ_ATTRIBUTES);
    if (const std::optional<FileStamp> stamp = stampOfOpen(file.get()))
        return stamp;
    if (const DWORD error = GetLastError(); error != ERROR_FILE_NOT_FOUND && error != ERROR_PATH_NOT_FOUND)
        throwWindowsError(error);
    return std::nullopt;
}

// A file that SQLite has open cannot be replaced here, so one handle serves. Wine would keep a descriptor for each
// opening of a locked file, and run out of them within a long game.
WatchedFile::WatchedFile(QString path) : m_path(std::move(path)), m_handle(openShared(m_path, FILE_READ_ATTRIBUTES)) {}

std::optional<FileStamp> WatchedFile::stamp() const
{
    const bool isInReach = GetFileAttributesW(nativePath(m_path).c_str()) != INVALID_FILE_ATTRIBUTES;
    const std::optional<FileStamp> stamp = isInReach ? stampOfOpen(m_handle.get()) : std::nullopt;
    return stamp ? stamp : stampOf(m_path);
}

void syncToDisk(const QString& path)
{
    const OwnedHandle file = openShared(path, GENERIC_WRITE);
    if (file && FlushFileBuffers(file.get()))
        return;
    // Not every file system can sync a folder, which is why `renameOver` also writes through.
    if (const DWORD error = GetLastError(); !QFileInfo(path).isDir())
        throwWindowsError(error);
}

void renameOver(const QString& from, const QString& to)
{
    // An open file can be neither renamed nor replaced, and virus scanners open each new one for a moment.
    constexpr DWORD longestPauseMs = 160;
    const std::wstring source = nativePath(from);
    const std::wstring target = nativePath(to);
    for (DWORD pauseMs = 10;; pauseMs *= 2) {
        if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return;
        const DWORD error = GetLastError();
        if (pauseMs > longestPauseMs || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
            throwWindowsError(error);
        clearReadOnlyMark(target);
        Sleep(pauseMs);
    }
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

QStringList refugeFolders()
{
    // Beside the cache and not in it, since a player may delete that.
    return {QDir(cacheHome()).filePath("twenty48-unsaved"), QDir::temp().filePath("twenty48-unsaved")};
}

// Both refuges are within the user's own profile.
bool isOwnFolder(const QString& folder, bool create)
{
    return create ? QDir().mkpath(folder) : QFileInfo(folder).isDir();
}

} // namespace twenty48::app::platform
