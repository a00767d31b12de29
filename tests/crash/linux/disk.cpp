#include "tests/crash/disk.h"

#include <QDir>

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace twenty48::testing {
namespace {

enum class Call : std::uint8_t { Reads, Changes, TakesRoom };

std::atomic<bool> watching;
/// Set while the disk does its own bookkeeping.
thread_local bool inside = false;

std::string& watchedFolder()
{
    static std::string folder;
    return folder;
}

std::string& platterFolder()
{
    static std::string folder;
    return folder;
}

bool isWatched(std::string_view path)
{
    return watching && !inside && path.starts_with(watchedFolder());
}

std::string linkOf(int descriptor)
{
    return "/proc/self/fd/" + std::to_string(descriptor);
}

bool isWatched(int descriptor)
{
    if (!watching || inside)
        return false;
    std::array<char, 512> path{};
    return readlink(linkOf(descriptor).c_str(), path.data(), path.size() - 1) > 0 && isWatched(path.data());
}

/// Files are known by inode, so that what was synced follows a rename.
std::filesystem::path syncedCopyOf(const std::string& file, const std::string& platter)
{
    struct stat status{};
    syscall(SYS_newfstatat, AT_FDCWD, file.c_str(), &status, 0);
    return platter + '/' + std::to_string(status.st_ino);
}

void noteSynced(const std::string& file)
{
    inside = true;
    if (std::filesystem::is_regular_file(file))
        copy_file(file, syncedCopyOf(file, platterFolder()), std::filesystem::copy_options::overwrite_existing);
    inside = false;
}

/// Counts the call. True, with errno set, if it is to fail. `lastAct` is done before a kill.
template <typename File, typename Act = void (*)()>
bool fails(File file, Call call, Act lastAct = [] {})
{
    using Fault = Disk::Fault;
    const bool counts = Disk::fault == Fault::Kill   ? call != Call::Reads
                        : Disk::fault == Fault::Full ? call == Call::TakesRoom
                                                     : true;
    if (!counts || !isWatched(file))
        return false;
    const int number = Disk::calls++;
    if (Disk::fault == Fault::Kill && number == Disk::faultAt) {
        lastAct();
        _exit(Disk::killed);
    }
    errno = Disk::fault == Fault::Full ? ENOSPC : EIO;
    return Disk::fault == Fault::Full ? number >= Disk::faultAt
                                      : Disk::fault == Fault::Error && number == Disk::faultAt;
}

int openFile(const char* path, int flags, mode_t mode)
{
    const bool creates = (flags & O_CREAT) != 0 && isWatched(path) && access(path, F_OK) != 0;
    if (fails(path, creates ? Call::TakesRoom : (flags & O_TRUNC) != 0 ? Call::Changes : Call::Reads))
        return -1;
    const auto descriptor = static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, flags, mode));
    if (creates && descriptor >= 0) // It may have a deleted file's inode.
        noteSynced(path);
    return descriptor;
}

int syncFile(int descriptor)
{
    if (fails(descriptor, Call::TakesRoom))
        return -1;
    if (isWatched(descriptor)) {
        noteSynced(linkOf(descriptor));
        if (Disk::duringSync && gettid() != getpid())
            Disk::duringSync();
        Disk::syncsOnMainThread += gettid() == getpid() ? 1 : 0;
        ++Disk::syncs;
    }
    return 0;
}

} // namespace

void Disk::watch(const QString& folder, const QString& platter)
{
    watchedFolder() = folder.toStdString();
    platterFolder() = platter.toStdString();
    QDir().mkpath(platter);
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        noteSynced(file.filePath().toStdString());
    calls = syncs = syncsOnMainThread = 0;
    watching = true;
}

void Disk::stopWatching()
{
    watching = false;
    fault = Fault::None;
    refusesSharedMaps = false;
    duringSync = nullptr;
}

void Disk::cutPower(const QString& folder, const QString& platter, const QString& result)
{
    QDir().mkpath(result);
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        copy_file(syncedCopyOf(file.filePath().toStdString(), platter.toStdString()),
                  QDir(result).filePath(file.fileName()).toStdString());
}

Disk::Progress& Disk::progress()
{
    static void* const shared =
        mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return *static_cast<Progress*>(shared);
}

int Disk::runApart(const std::function<void()>& run)
{
    progress(); // So that it is mapped before the fork.
    const pid_t child = fork();
    if (child == 0) {
        run();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

// Each takes the place of the C library's function that its label names.
namespace hooks {

int open(const char* path, int flags, mode_t mode) asm("open");
int open64(const char* path, int flags, mode_t mode) asm("open64");
int stat(const char* path, struct ::stat* status) asm("stat");
int stat64(const char* path, struct ::stat* status) asm("stat64");
ssize_t read(int descriptor, void* bytes, size_t size) asm("read");
ssize_t pread64(int descriptor, void* bytes, size_t size, off_t offset) asm("pread64");
ssize_t write(int descriptor, const void* bytes, size_t size) asm("write");
ssize_t pwrite64(int descriptor, const void* bytes, size_t size, off_t offset) asm("pwrite64");
int ftruncate64(int descriptor, off_t size) asm("ftruncate64");
int fsync(int descriptor) asm("fsync");
int fdatasync(int descriptor) asm("fdatasync");
int rename(const char* from, const char* to) asm("rename");
int unlink(const char* path) asm("unlink");
void* mmap64(void* at, size_t size, int protection, int flags, int descriptor, off_t offset) asm("mmap64");

int open(const char* path, int flags, mode_t mode)
{
    return openFile(path, flags, mode);
}

int open64(const char* path, int flags, mode_t mode)
{
    return openFile(path, flags, mode);
}

int stat(const char* path, struct ::stat* status)
{
    return fails(path, Call::Reads) ? -1 : static_cast<int>(syscall(SYS_newfstatat, AT_FDCWD, path, status, 0));
}

int stat64(const char* path, struct ::stat* status)
{
    return hooks::stat(path, status);
}

ssize_t read(int descriptor, void* bytes, size_t size)
{
    return fails(descriptor, Call::Reads) ? -1 : syscall(SYS_read, descriptor, bytes, size);
}

ssize_t pread64(int descriptor, void* bytes, size_t size, off_t offset)
{
    return fails(descriptor, Call::Reads) ? -1 : syscall(SYS_pread64, descriptor, bytes, size, offset);
}

ssize_t write(int descriptor, const void* bytes, size_t size)
{
    const auto writeHalf = [&] { syscall(SYS_write, descriptor, bytes, size / 2); };
    return fails(descriptor, Call::TakesRoom, writeHalf) ? -1 : syscall(SYS_write, descriptor, bytes, size);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t size, off_t offset)
{
    const auto writeHalf = [&] { syscall(SYS_pwrite64, descriptor, bytes, size / 2, offset); };
    return fails(descriptor, Call::TakesRoom, writeHalf) ? -1 : syscall(SYS_pwrite64, descriptor, bytes, size, offset);
}

int ftruncate64(int descriptor, off_t size)
{
    return fails(descriptor, Call::Changes) ? -1 : static_cast<int>(syscall(SYS_ftruncate, descriptor, size));
}

int fsync(int descriptor)
{
    return syncFile(descriptor);
}

int fdatasync(int descriptor)
{
    return syncFile(descriptor);
}

int rename(const char* from, const char* to)
{
    return fails(from, Call::Changes) ? -1 : static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}

int unlink(const char* path)
{
    const Call call = isWatched(path) && access(path, F_OK) == 0 ? Call::Changes : Call::Reads;
    return fails(path, call) ? -1 : static_cast<int>(syscall(SYS_unlinkat, AT_FDCWD, path, 0));
}

void* mmap64(void* at, size_t size, int protection, int flags, int descriptor, off_t offset)
{
    if (descriptor >= 0 && fails(descriptor, Call::Reads))
        return MAP_FAILED;
    if (Disk::refusesSharedMaps && (flags & MAP_SHARED) != 0 && isWatched(descriptor)) {
        errno = ENODEV;
        return MAP_FAILED;
    }
    return ::mmap(at, size, protection, flags, descriptor, offset);
}

} // namespace hooks
} // namespace twenty48::testing
