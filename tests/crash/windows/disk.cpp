#include "tests/crash/disk.h"

#include "app/platform/windows/win32.h"
#include "tests/support/suite.h"
#include "tests/support/windows/file_calls.h"

#include <QDir>
#include <QMap>

#include <optional>
#include <thread>

namespace twenty48::testing {
namespace {

using Kind = FileCall::Kind;
using Files = QMap<QString, QByteArray>;

/// Windows cannot fork. So a kill notes all as it is, the run goes on unheeded, and that moment is then put back.
struct Death {
    Files files;
    Files synced;
    Disk::Progress progress;
};

struct Watch {
    QString folder;
    std::thread::id mainThread;
    bool isOn = false;
    /// By identity, so that what was synced follows a rename.
    QMap<std::pair<quint64, quint64>, QByteArray> synced = {};
    std::optional<Death> death = {};
};

Watch current;

std::pair<quint64, quint64> identityOf(const QString& path)
{
    BY_HANDLE_FILE_INFORMATION file{};
    if (!GetFileInformationByHandle(app::platform::openShared(path, FILE_READ_ATTRIBUTES).get(), &file))
        app::platform::throwWindowsError();
    return {file.nFileIndexHigh, file.nFileIndexLow};
}

void noteSynced(const QString& path)
{
    if (QFileInfo(path).isFile())
        current.synced[identityOf(path)] = readFile(path);
}

Files filesAs(const std::function<QByteArray(const QString& path)>& contentsOf)
{
    Files files;
    for (const QFileInfo& file : QDir(current.folder).entryInfoList(QDir::Files))
        files[file.fileName()] = contentsOf(file.filePath());
    return files;
}

Files syncedFiles()
{
    return filesAs([](const QString& path) { return current.synced.value(identityOf(path)); });
}

/// Windows' locks forbid reading parts of a log's index. SQLite builds that anew after a crash.
QByteArray contentsAtDeath(const QString& path)
{
    return path.endsWith("-shm") ? QByteArray(QFileInfo(path).size(), 'x') : readFile(path);
}

void writeAll(const Files& files, const QString& folder)
{
    QDir().mkpath(folder);
    for (auto file = files.begin(); file != files.end(); ++file)
        writeFile(QDir(folder).filePath(file.key()), *file);
}

bool counts(Kind kind)
{
    const bool takesRoom = kind == Kind::Create || kind == Kind::Write || kind == Kind::Sync;
    if (Disk::fault == Disk::Fault::Kill)
        return takesRoom || kind == Kind::Resize || kind == Kind::RenameOrDelete;
    return takesRoom || Disk::fault != Disk::Fault::Full;
}

/// Counts the call. Nothing if it is to go ahead.
std::optional<FileStatus> faultOf(const FileCall& call)
{
    if (!counts(call.kind))
        return std::nullopt;
    const int number = Disk::calls++;
    if (Disk::fault == Disk::Fault::Full && number >= Disk::faultAt)
        return FileStatus::DiskFull;
    if (Disk::fault == Disk::Fault::None || number != Disk::faultAt)
        return std::nullopt;
    if (Disk::fault == Disk::Fault::Kill) {
        if (call.writeHalf)
            call.writeHalf();
        current.death = {filesAs(contentsAtDeath), syncedFiles(), Disk::progress()};
    }
    return FileStatus::DeviceError;
}

FileStatus answerAsDisk(const FileCall& call)
{
    if (!current.isOn || current.death || !call.isWithin(current.folder))
        return call.kind == Kind::Sync ? FileStatus::Done : call.proceed();
    if (const std::optional<FileStatus> failure = faultOf(call))
        return *failure;
    if (call.kind == Kind::MapToWrite && Disk::refusesSharedMaps)
        return FileStatus::NotSupported;
    if (call.kind == Kind::Sync) {
        noteSynced(call.path);
        Disk::syncsOnMainThread += std::this_thread::get_id() == current.mainThread ? 1 : 0;
        ++Disk::syncs;
        return FileStatus::Done;
    }
    const FileStatus status = call.proceed();
    if (call.kind == Kind::Create && status == FileStatus::Done) // It may have a deleted file's identity.
        current.synced.remove(identityOf(call.path));
    return status;
}

} // namespace

void Disk::watch(const QString& folder, const QString& /*platter*/)
{
    answerFileCalls(nullptr);
    current = {folder, std::this_thread::get_id(), true};
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        noteSynced(file.filePath());
    calls = syncs = syncsOnMainThread = 0;
    answerFileCalls(answerAsDisk);
}

void Disk::stopWatching()
{
    answerFileCalls(nullptr);
    current.isOn = false;
    fault = Fault::None;
    refusesSharedMaps = false;
    answerFileCalls(answerAsDisk);
}

void Disk::cutPower(const QString& /*folder*/, const QString& /*platter*/, const QString& result)
{
    writeAll(current.death ? current.death->synced : syncedFiles(), result);
}

Disk::Progress& Disk::progress()
{
    static Progress only;
    return only;
}

int Disk::runApart(const std::function<void()>& run)
{
    run();
    stopWatching();
    if (!current.death)
        return 0;
    if (!QDir(current.folder).removeRecursively())
        return -1;
    writeAll(current.death->files, current.folder);
    progress() = current.death->progress;
    return killed;
}

} // namespace twenty48::testing
