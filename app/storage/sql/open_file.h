#pragma once

#include "app/platform/file_system.h"
#include "app/storage/sql/chore.h"
#include "app/storage/sql/connection.h"
#include "app/storage/sql/raw_file.h"
#include "app/storage/sql/repair.h"

#include <mutex>

namespace twenty48::app {

/// The database's file while it is open for writing: its journal, its locks, and getting commits onto the disk.
/// Failures are `StorageError`.
class OpenFile {
public:
    using OnFailure = std::function<void(const StorageError&)>;

    /// Creates it if it is missing. Throws an `Older`, `Newer` or `Damaged` error before anything is written.
    explicit OpenFile(QString path);
    /// Leaves the log as it is, since the files under these names may no longer be ours.
    ~OpenFile() = default;
    Q_DISABLE_COPY_MOVE(OpenFile)

    Connection& connection() { return *m_connection; }
    /// False where the file system cannot serve one. Then each commit waits for the disk, and for any reader.
    bool usesLog() const { return m_usesLog; }
    /// Someone deleted the files, or put others in their place or over them.
    std::optional<RebuildReason> tampering();

    /// Runs `work`, which may commit, while no chore does.
    void write(const std::function<void(Connection&)>& work);
    /// Fails as a real write would, but changes nothing.
    void writeNothing();

    bool isSyncing() const { return m_sync.isRunning(); }
    /// Gets every commit onto the disk, on another thread, from which `failed` is called.
    void startSync(const OnFailure& failed);
    void finishSync() { m_sync.wait(); }
    /// The same, and waits for it.
    void sync();
    /// Folds the log into the file. Nothing may be called afterwards.
    void close();

private:
    void open(bool wantsLog);
    void checkpoint();
    /// Call it with `m_writing` held.
    void restamp();

    QString m_path;
    /// Before the connection, so that closing that finds the file in use, and leaves the log alone.
    std::optional<platform::InUseLock> m_inUse;
    std::unique_ptr<Connection> m_connection;
    /// After the connection, so that they let go before it deletes the log.
    platform::WatchedFile m_file;
    platform::WatchedFile m_log;
    platform::WatchedFile m_index;
    bool m_usesLog = true;
    int m_commitsInLog = 0;
    std::optional<platform::FileStamp> m_logStamp;
    std::optional<platform::FileStamp> m_indexStamp;

    /// Held by whoever writes, and guards the next three.
    std::mutex m_writing;
    /// As our last write left the file.
    std::optional<platform::FileStamp> m_stamp;
    std::optional<FileHeader> m_header;
    bool m_checkpointing = false;
    Chore m_sync;
};

} // namespace twenty48::app
