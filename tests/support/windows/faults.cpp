#include "tests/support/faults.h"

#include "tests/support/windows/file_calls.h"
#include "tests/support/windows/imports.h"

#include <QFileInfo>

#include <atomic>
#include <limits>

#include <windows.h>

namespace twenty48::testing {
namespace {

std::atomic<quint64> largestBlock = std::numeric_limits<quint64>::max();
decltype(HeapAlloc)* realAllocate = nullptr;

void* WINAPI allocateIfSmall(HANDLE heap, DWORD flags, SIZE_T bytes)
{
    return bytes <= largestBlock ? realAllocate(heap, flags, bytes) : nullptr;
}

/// As a folder's access list has it: it rules the names, and each file has its own read-only mark.
bool permits(Access access, const QString& folder, const FileCall& call)
{
    if (!call.isWithin(folder))
        return true;
    if (access == Access::None || call.kind == FileCall::Kind::Read)
        return access != Access::None;
    const QFileInfo file(call.path);
    if (call.kind == FileCall::Kind::Create || call.kind == FileCall::Kind::RenameOrDelete || file.isDir())
        return access == Access::Write;
    return file.isWritable();
}

} // namespace

FullDisk::FullDisk(int bytes)
{
    answerFileCalls([bytes](const FileCall& call) {
        const bool takesRoom = call.kind == FileCall::Kind::Write ||
                               (call.kind == FileCall::Kind::Resize && call.end > QFileInfo(call.path).size());
        return takesRoom && call.end > bytes ? FileStatus::DiskFull : call.proceed();
    });
}

FullDisk::~FullDisk()
{
    answerFileCalls(nullptr);
}

std::errc FullDisk::error()
{
    return std::errc::no_space_on_device;
}

// Wine enforces no limit on a process, so the C library is refused any one block of more than the spare bytes.
ScarceMemory::ScarceMemory(quint64 spareBytes) : m_oldLimit(largestBlock.exchange(spareBytes))
{
    const auto replaceIn = [](const wchar_t* library) {
        return replaceImport(library, "HeapAlloc", allocateIfSmall, realAllocate);
    };
    if (!realAllocate && !replaceIn(L"msvcrt.dll") && !replaceIn(L"ucrtbase.dll"))
        qFatal("cannot limit the heap");
}

ScarceMemory::~ScarceMemory()
{
    largestBlock = m_oldLimit;
}

ReadOnlyFolder::ReadOnlyFolder(QString folder) : m_folder(std::move(folder))
{
    answerFileCalls([this](const FileCall& call) {
        return call.isWithin(m_folder) && call.kind != FileCall::Kind::Read ? FileStatus::AccessDenied : call.proceed();
    });
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    answerFileCalls(nullptr);
}

AnotherUser::AnotherUser(QString folder) : m_folder(std::move(folder))
{
    allow(Access::Write);
}

AnotherUser::~AnotherUser()
{
    answerFileCalls(nullptr);
}

void AnotherUser::allow(Access access) const
{
    answerFileCalls(nullptr);
    answerFileCalls([this, access](const FileCall& call) {
        return permits(access, m_folder, call) ? call.proceed() : FileStatus::AccessDenied;
    });
}

} // namespace twenty48::testing
