#pragma once

#include <QString>

#include <functional>

namespace twenty48::testing {

/// The kernel's answers that tests give in its place.
enum class FileStatus : quint32 {
    Done = 0,
    AccessDenied = 0xC000'0022,
    DiskFull = 0xC000'007F,
    NotSupported = 0xC000'00BB,
    DeviceError = 0xC000'0185,
};

/// Something that this process is about to do to a file in the scratch home, through whatever library.
struct FileCall {
    enum class Kind : std::uint8_t { Read, OpenToWrite, Create, Write, Resize, RenameOrDelete, Sync, MapToWrite };

    /// The folder itself counts too.
    bool isWithin(const QString& folder) const;

    Kind kind;
    QString path;
    /// Really does it.
    std::function<FileStatus()> proceed;
    /// Where a write ends, or the size that is asked for.
    qint64 end = 0;
    /// Only a write has it.
    std::function<void()> writeHalf = {};
};

/// Windows has no limit on a file's size, and under Wine permissions do not bind root. So faults are made here: from
/// now on `rule` answers each call, one at a time, and its own calls go straight through. A null rule ends that.
void answerFileCalls(std::function<FileStatus(const FileCall&)> rule);

} // namespace twenty48::testing
