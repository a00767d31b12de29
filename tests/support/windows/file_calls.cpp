#include "tests/support/windows/file_calls.h"

#include "tests/support/windows/imports.h"

#include <QDir>
#include <QScopedValueRollback>

#include <array>
#include <atomic>
#include <mutex>

#include <windows.h>
#include <winternl.h>

namespace twenty48::testing {
namespace {

using Kind = FileCall::Kind;

struct Answerer {
    std::atomic<bool> isActive = false;
    std::mutex mutex;
    std::function<FileStatus(const FileCall&)> rule;
    /// The scratch home, which holds the temporary folder too.
    QString scope = QFileInfo(QDir::tempPath()).path();
};

/// Never destroyed, since files are still closed and deleted after that would be.
Answerer& answerer()
{
    static auto* const only = new Answerer;
    return *only;
}

thread_local bool isAnswering = false;

QString withoutPrefix(const wchar_t* name, qsizetype length)
{
    constexpr qsizetype prefixLength = 4; // \??\ or \\?\, before the drive.
    return QDir::cleanPath(QString::fromWCharArray(name, length).mid(prefixLength));
}

QString nameOf(const OBJECT_ATTRIBUTES* object)
{
    return withoutPrefix(object->ObjectName->Buffer, object->ObjectName->Length / 2);
}

QString nameOf(HANDLE file)
{
    std::array<wchar_t, MAX_PATH> name{};
    const bool isOnDisk = file && GetFileType(file) == FILE_TYPE_DISK;
    const DWORD length = isOnDisk ? GetFinalPathNameByHandleW(file, name.data(), MAX_PATH, 0) : 0;
    return length < MAX_PATH ? withoutPrefix(name.data(), length) : QString();
}

/// `describe` fills in the call's kind, and is run only for a file in the scope.
template <typename File, typename Real, typename Describe>
NTSTATUS answer(File file, const Real& real, const Describe& describe)
{
    if (!answerer().isActive || isAnswering)
        return real();
    const QScopedValueRollback answering(isAnswering, true);
    FileCall call{Kind::Read, nameOf(file), [&] { return static_cast<FileStatus>(real()); }};
    if (!call.isWithin(answerer().scope))
        return real();
    const std::scoped_lock lock(answerer().mutex);
    describe(call);
    return answerer().rule ? static_cast<NTSTATUS>(answerer().rule(call)) : real();
}

Kind kindOfOpening(const QString& path, ACCESS_MASK access, ULONG disposition)
{
    if (!QFileInfo::exists(path))
        return disposition == FILE_OPEN || disposition == FILE_OVERWRITE ? Kind::Read : Kind::Create;
    if (disposition == FILE_OVERWRITE || disposition == FILE_OVERWRITE_IF || disposition == FILE_SUPERSEDE)
        return Kind::Resize;
    if ((access & DELETE) != 0)
        return Kind::RenameOrDelete;
    return (access & (GENERIC_WRITE | FILE_WRITE_DATA | FILE_APPEND_DATA)) != 0 ? Kind::OpenToWrite : Kind::Read;
}

qint64 positionOf(HANDLE file, const LARGE_INTEGER* given)
{
    LARGE_INTEGER position{};
    if (given && given->QuadPart >= 0)
        return given->QuadPart;
    SetFilePointerEx(file, {}, &position, FILE_CURRENT);
    return position.QuadPart;
}

// Each has the arguments of the kernel's function that `replaceAll` names for it.
NTSTATUS (*realCreate)(HANDLE*, ACCESS_MASK, OBJECT_ATTRIBUTES*, void*, void*, ULONG, ULONG, ULONG, ULONG, void*,
                       ULONG);
NTSTATUS (*realOpen)(HANDLE*, ACCESS_MASK, OBJECT_ATTRIBUTES*, void*, ULONG, ULONG);
NTSTATUS (*realLook)(OBJECT_ATTRIBUTES*, void*);
NTSTATUS (*realRead)(HANDLE, HANDLE, void*, void*, void*, void*, ULONG, LARGE_INTEGER*, ULONG*);
NTSTATUS (*realWrite)(HANDLE, HANDLE, void*, void*, void*, void*, ULONG, LARGE_INTEGER*, ULONG*);
NTSTATUS (*realSet)(HANDLE, void*, void*, ULONG, FILE_INFORMATION_CLASS);
NTSTATUS (*realFlush)(HANDLE, void*);
NTSTATUS (*realMap)(HANDLE*, ACCESS_MASK, void*, void*, ULONG, ULONG, HANDLE);

NTSTATUS onCreate(HANDLE* file, ACCESS_MASK access, OBJECT_ATTRIBUTES* object, void* outcome, void* size, ULONG marks,
                  ULONG sharing, ULONG disposition, ULONG options, void* extras, ULONG extrasSize)
{
    const auto real = [&] {
        return realCreate(file, access, object, outcome, size, marks, sharing, disposition, options, extras,
                          extrasSize);
    };
    return answer(object, real, [&](FileCall& call) { call.kind = kindOfOpening(call.path, access, disposition); });
}

NTSTATUS onOpen(HANDLE* file, ACCESS_MASK access, OBJECT_ATTRIBUTES* object, void* outcome, ULONG sharing,
                ULONG options)
{
    const auto real = [&] { return realOpen(file, access, object, outcome, sharing, options); };
    return answer(object, real, [&](FileCall& call) { call.kind = kindOfOpening(call.path, access, FILE_OPEN); });
}

NTSTATUS onLook(OBJECT_ATTRIBUTES* object, void* facts)
{
    return answer(object, [&] { return realLook(object, facts); }, [](FileCall&) {});
}

NTSTATUS onRead(HANDLE file, HANDLE event, void* routine, void* context, void* outcome, void* bytes, ULONG size,
                LARGE_INTEGER* offset, ULONG* key)
{
    const auto real = [&] { return realRead(file, event, routine, context, outcome, bytes, size, offset, key); };
    return answer(file, real, [](FileCall&) {});
}

NTSTATUS onWrite(HANDLE file, HANDLE event, void* routine, void* context, void* outcome, void* bytes, ULONG size,
                 LARGE_INTEGER* offset, ULONG* key)
{
    const auto write = [&](ULONG count) {
        return realWrite(file, event, routine, context, outcome, bytes, count, offset, key);
    };
    const auto describe = [&](FileCall& call) {
        call.kind = Kind::Write;
        call.end = positionOf(file, offset) + size;
        call.writeHalf = [&] { write(size / 2); };
    };
    return answer(file, [&] { return write(size); }, describe);
}

NTSTATUS onSet(HANDLE file, void* outcome, void* facts, ULONG size, FILE_INFORMATION_CLASS subject)
{
    const auto real = [&] { return realSet(file, outcome, facts, size, subject); };
    if (subject != FileEndOfFileInformation)
        return real();
    return answer(file, real, [&](FileCall& call) {
        call.kind = Kind::Resize;
        call.end = static_cast<const LARGE_INTEGER*>(facts)->QuadPart;
    });
}

NTSTATUS onFlush(HANDLE file, void* outcome)
{
    return answer(file, [&] { return realFlush(file, outcome); }, [](FileCall& call) { call.kind = Kind::Sync; });
}

NTSTATUS onMap(HANDLE* section, ACCESS_MASK access, void* object, void* size, ULONG protection, ULONG marks,
               HANDLE file)
{
    *section = nullptr; // Wine returns this even after a failure, and its caller would close someone else's handle.
    const auto real = [&] { return realMap(section, access, object, size, protection, marks, file); };
    return answer(file, real,
                  [&](FileCall& call) { call.kind = protection == PAGE_READWRITE ? Kind::MapToWrite : Kind::Read; });
}

/// All of Windows' file functions reach the kernel through this one library.
bool replaceAll()
{
    const wchar_t* base = L"kernelbase.dll";
    return replaceImport(base, "NtCreateFile", onCreate, realCreate) &&
           replaceImport(base, "NtOpenFile", onOpen, realOpen) &&
           replaceImport(base, "NtQueryFullAttributesFile", onLook, realLook) &&
           replaceImport(base, "NtReadFile", onRead, realRead) &&
           replaceImport(base, "NtWriteFile", onWrite, realWrite) &&
           replaceImport(base, "NtSetInformationFile", onSet, realSet) &&
           replaceImport(base, "NtFlushBuffersFile", onFlush, realFlush) &&
           replaceImport(base, "NtCreateSection", onMap, realMap);
}

} // namespace

bool FileCall::isWithin(const QString& folder) const
{
    return QString(path + '/').startsWith(folder + '/', Qt::CaseInsensitive);
}

void answerFileCalls(std::function<FileStatus(const FileCall&)> rule)
{
    const std::scoped_lock lock(answerer().mutex);
    if (static const bool replaced = replaceAll(); !replaced)
        qFatal("cannot come between this process and its files");
    if (rule && answerer().rule)
        qFatal("only one fault of the files can last at a time");
    answerer().isActive = rule != nullptr;
    answerer().rule = std::move(rule);
}

} // namespace twenty48::testing
