#pragma once

#include "app/platform/file_system.h"
#include "app/storage/sql/connection.h"

#include <QThreadPool>
#include <QTimer>

namespace twenty48::app {

/// A database that is open for writing. A commit only appends to the log, and waits for nothing. Another thread syncs
/// the log a moment later, and copies a long one into the main file; it never writes to the log, so it holds no lock
/// that a commit needs. Failures are `StorageError`.
class DatabaseFile {
public:
    /// Creates or migrates it. Throws a `Newer` error before anything is written.
    explicit DatabaseFile(QString path);
    /// Leaves the log as it is, since the files under these names may no longer be ours.
    ~DatabaseFile() = default;
    Q_DISABLE_COPY_MOVE(DatabaseFile)

    Connection& connection() { return *m_connection; }
    /// False where the file system has no shared memory. Then each commit waits for the disk, and for any reader.
    bool usesLog() const { return m_usesLog; }
    /// Whether it was written to since it was last closed.
    bool hasChanged() const { return m_hasChanged; }
    /// Someone deleted the files, or put others in their place or over them.
    std::optional<Recovery::Cause> tampering();

    /// Commits `change`, unless the last sync failed.
    void write(const std::function<void(Connection&)>& change);
    /// Does now what the timer would, and waits for it.
    void sync();
    /// Folds the log into the file. Nothing may be called afterwards.
    void close();

private:
    void open(bool wantsLog);
    void noteOwnChange();
    void startSync();
    void endSync(bool isLogCopied);
    void waitForSync();

    QString m_path;
    /// Before the connections, so that closing them finds the file in use, and leaves the log alone.
    std::optional<platform::InUseLock> m_inUse;
    std::unique_ptr<Connection> m_connection;
    /// Open while the other thread copies the log. Its snapshot keeps SQLite from starting the log afresh under the
    /// copy, which can lose commits before SQLite 3.51.3.
    std::unique_ptr<Connection> m_logKeeper;
    QVariant m_versionAtCopy;

    /// The files as we left them.
    platform::FileStamp m_stamp;
    platform::FileStamp m_logStamp;
    QByteArray m_header;

    bool m_usesLog = true;
    bool m_hasChanged = false;
    bool m_isLogFresh = true;
    bool m_needsSync = false;
    bool m_isSyncing = false;
    bool m_wasEverSynced = false;
    std::optional<StorageError> m_syncError;
    QTimer m_syncDue;
    /// Last, so that its work ends first.
    QThreadPool m_thread;
};

} // namespace twenty48::app
