#pragma once

#include <QStringList>

#include <memory>
#include <optional>

/// What keeping files safe needs, and Qt does not offer. Failures are `std::system_error`.
namespace twenty48::app::platform {

struct FileStamp {
    /// Follows a file through a rename, and differs for another file under the same name.
    std::pair<quint64, quint64> identity;
    qint64 size = 0;
    qint64 modifiedNanoseconds = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Nothing if there is no such file. Throws if that cannot be told, as in a folder that cannot be read.
std::optional<FileStamp> stampOf(const QString& path);

/// For asking often about a file that SQLite has open. It may keep the file open too.
class WatchedFile {
public:
    WatchedFile() = default;
    explicit WatchedFile(QString path);

    /// As `stampOf`.
    std::optional<FileStamp> stamp() const;

private:
    QString m_path;
    std::shared_ptr<void> m_handle;
};

/// Returns once a file's contents, or a folder's names, would outlast a power cut.
void syncToDisk(const QString& path);

/// In one step, and over any file that is there.
void renameOver(const QString& from, const QString& to);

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

/// This user's places for what the data folder cannot take, the most lasting first. They may not exist yet.
QStringList refugeFolders();
/// Makes the folder if `create` is set. False unless it is then there, and nobody else's.
bool isOwnFolder(const QString& folder, bool create);

} // namespace twenty48::app::platform
