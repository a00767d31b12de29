#include "app/storage/sql/open_file.h"

#include "app/storage/sql/files.h"
#include "app/storage/sql/schema.h"

#include <QDir>
#include <QScopeGuard>

namespace twenty48::app {
namespace {

constexpr int commitsACheckpoint = 500;

/// SQLite gives these the database's permissions, so a time as read-only would leave them so for good.
void makeLogsWritable(const QString& path)
{
    const QFile::Permissions wanted = QFile::permissions(path);
    for (const QString& log : {path + "-wal", path + "-shm"}) {
        if (wanted.testFlag(QFile::WriteOwner) && QFile::exists(log) &&
            !QFile::permissions(log).testFlag(QFile::WriteOwner))
            QFile::setPermissions(log, wanted);
    }
}

void rewriteVersion(Connection& database)
{
    database.run("PRAGMA user_version = " + std::to_string(schema::version));
}

bool isSameFile(const std::optional<platform::FileStamp>& one, const std::optional<platform::FileStamp>& other)
{
    return one && other && one->identity == other->identity;
}

} // namespace

OpenFile::OpenFile(QString path) : m_path(std::move(path))
{
    QDir().mkpath(QFileInfo(m_path).path());
    // On Windows SQLite would keep trying to make its log for over a second, with the window frozen.
    if (platform::deniesNewFiles(QFileInfo(m_path).path()) && !files::exists(m_path + "-wal"))
        throw StorageError(StorageError::Kind::Unavailable, "the folder is read-only");
    makeLogsWritable(m_path);
    try {
        open(true);
    } catch (const StorageError& error) {
        if (error.kind() != StorageError::Kind::NoSharedMemory)
            throw;
        m_connection.reset();
        m_inUse.reset();
        open(false);
    }
    m_file = platform::WatchedFile(m_path);
    m_log = platform::WatchedFile(m_path + "-wal");
    m_index = platform::WatchedFile(m_path + "-shm");
    m_stamp = files::stampOf(m_file);
    m_header.emplace(m_path);
    m_logStamp = files::stampOf(m_log);
    m_indexStamp = files::stampOf(m_index);
    m_commitsInLog = commitsACheckpoint;
}

void OpenFile::open(bool wantsLog)
{
    // A journal that a crash has left must be rolled back first, which the lock would prevent.
    if (wantsLog && FileHeader(m_path).usesLog() && files::sizeOf(m_path + "-journal") == 0)
        m_inUse.emplace(m_path);
    m_connection = std::make_unique<Connection>(m_path, Connection::Mode::ReadWrite);
    Connection& database = *m_connection;
    if (!wantsLog) // Reading a log alone needs no shared memory.
        database.run("PRAGMA locking_mode = EXCLUSIVE");

    const int found = schema::versionOf(database);
    if (found > 0 && found < schema::version) {
        database.transact([] {}); // It must not be migrated under another writer.
        throw StorageError(StorageError::Kind::Older, "it is in an earlier format");
    }
    if (found > 0)
        schema::expectTables(database);
    else // A new file holds nothing to lose, so the first launch does not wait for the disk.
        database.run("PRAGMA synchronous = OFF");

    m_usesLog = database.value(wantsLog ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = TRUNCATE") == "wal";
    database.run("PRAGMA locking_mode = NORMAL");
    if (found == 0)
        schema::create(database);
    database.run(m_usesLog ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
    // A checkpoint waits for the disk, so they are done on another thread. This is only a backstop.
    database.run("PRAGMA wal_autocheckpoint = 8000");
    database.transact([] {}); // A read-only or locked file shows here.
    if (m_usesLog) {
        if (!m_inUse)
            m_inUse.emplace(m_path);
        m_inUse->coverIndex(m_path + "-shm");
    }
}

std::optional<RebuildReason> OpenFile::tampering()
{
    const std::scoped_lock lock(m_writing);
    const std::optional<platform::FileStamp> stamp = files::stampOf(m_file);
    if (!stamp)
        return RebuildReason::Missing;
    if (!isSameFile(stamp, m_stamp))
        return RebuildReason::Replaced;
    if (!m_checkpointing && stamp != m_stamp) {
        // A new time alone proves nothing: sync tools touch files, and shared folders report times late.
        if (stamp->size != m_stamp->size || FileHeader(m_path) != m_header)
            return RebuildReason::Replaced;
        m_stamp = stamp;
    }
    if (m_usesLog &&
        (!isSameFile(files::stampOf(m_log), m_logStamp) || !isSameFile(files::stampOf(m_index), m_indexStamp)))
        return RebuildReason::Missing;
    return std::nullopt;
}

void OpenFile::write(const std::function<void(Connection&)>& work)
{
    const std::scoped_lock lock(m_writing);
    // Even a write that fails may have changed the file.
    const auto noteOwnChange = qScopeGuard([this] { restamp(); });
    work(*m_connection);
    ++m_commitsInLog;
}

void OpenFile::writeNothing()
{
    write(rewriteVersion);
}

void OpenFile::restamp()
{
    try {
        if (const std::optional<platform::FileStamp> stamp = files::stampOf(m_file);
            isSameFile(stamp, m_stamp) && (stamp != m_stamp || !m_usesLog || m_checkpointing)) {
            m_header.emplace(m_path);
            m_stamp = stamp;
        }
    } catch (const StorageError&) {
        return; // At worst, our own change is taken for someone else's, which loses nothing.
    }
}

void OpenFile::startSync(const OnFailure& failed)
{
    if (!m_usesLog)
        return;
    const bool isCheckpointDue = m_commitsInLog >= commitsACheckpoint;
    if (isCheckpointDue)
        m_commitsInLog = 0;
    m_sync.start([this, failed, isCheckpointDue] {
        bool isSynced = false;
        try {
            files::sync(m_path + "-wal");
            isSynced = true;
            if (isCheckpointDue)
                checkpoint();
        } catch (const StorageError& error) {
            if (!isSynced) // Without a checkpoint the log only grows, and may have room where the file has none.
                failed(error);
        }
    });
}

void OpenFile::sync()
{
    std::optional<StorageError> failure;
    startSync([&](const StorageError& error) { failure = error; });
    m_sync.wait();
    if (failure)
        throw StorageError(*failure);
}

void OpenFile::checkpoint()
{
    files::sync(QFileInfo(m_path).path()); // The log's name may be new.
    if (tampering())
        return;
    Connection database(m_path, Connection::Mode::ReadWrite);
    database.run("PRAGMA synchronous = NORMAL");
    std::unique_lock lock(m_writing);
    // So that the header, by which `tampering` knows the file, differs from that of any earlier copy.
    rewriteVersion(database);
    m_checkpointing = true;
    const auto noteOwnChange = qScopeGuard([&] {
        if (!lock)
            lock.lock();
        restamp();
        m_checkpointing = false;
    });
    lock.unlock();
    database.run("PRAGMA wal_checkpoint(PASSIVE)");
    // The first write after a checkpoint waits for the disk. Better this one than a move.
    lock.lock();
    rewriteVersion(database);
}

void OpenFile::close()
{
    m_sync.wait();
    m_file = m_log = m_index = {};
    m_inUse.reset();
    m_connection.reset();
}

} // namespace twenty48::app
