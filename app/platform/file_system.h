#pragma once

#include <QStringList>

#include <memory>
#include <optional>

/// What keeping files safe needs, and Qt does not offer. Failures are `std::system_error`.
namespace twenty48::app::platform {

struct FileStamp {
    /// Differs for another file under the same name, on a system that lets an open file be replaced.
    std::pair<quint64, quint64> identity;
    qint64 size = 0;
    qint64 modified = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Nothing if there is no such file. Throws if that cannot be told, as in a folder that cannot be read.
std::optional<FileStamp> stampOf(const QString& path);

/// Returns once a file's contents, or a folder's names, would outlast a power cut.
void syncToDisk(const QString& path);

/// Whether this user may not add files to it. False if it is missing.
bool deniesNewFiles(const QString& folder);

/// Tells other programs that an SQLite database with a write-ahead log is in use. SQLite's own locks say so too, but
/// POSIX drops those when any part of the process closes the file, as a file chooser does after a peek. Never throws.
class InUseLock {
public:
    explicit InUseLock(const QString& databaseFile);
    ~InUseLock();
    Q_DISABLE_COPY_MOVE(InUseLock)

    /// Once the log's index exists.
    void coverIndex(const QString& indexFile);

private:
    QList<qintptr> m_descriptors;
};

/// Keeps other processes out of a folder until this one ends, however it ends.
class FolderLock {
public:
    explicit FolderLock(const QString& folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// False only if another process holds the folder.
    bool tryLock();

private:
    struct Handle;
    std::unique_ptr<Handle> m_handle;
};

/// This user's places for what the data folder cannot take, the most lasting first. They may not exist yet.
QStringList spareFolders();
/// Another such place of version 1.0, if it is this user's own.
QStringList formerSpareFolders();

} // namespace twenty48::app::platform
