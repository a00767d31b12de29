#include "app/storage/sql/database_file.h"

#include "app/storage/sql/files.h"
#include "app/storage/sql/schema.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>

namespace twenty48::app {
namespace {

/// Leaves the disk the rest of a second.
constexpr std::chrono::milliseconds syncDelay{400};
/// About 250 moves. From this size the log is emptied at the first pause in play that the disk can use.
constexpr qint64 longLogBytes = 2 << 20;
/// About 8,000 moves with no such pause, which only autoplay makes. Then play waits once.
constexpr qint64 mostLogBytes = 64 << 20;

/// SQLite gives these the database's permissions, so a time as read-only would leave them so for good.
void makeLogsWritable(const QString& path)
{
    for (const QString& log : {path + "-wal", path + "-shm"}) {
        if (const QFileInfo file(log); file.exists() && !file.permission(QFile::WriteOwner))
            QFile::setPermissions(log, QFile::permissions(path));
    }
}

/// It counts the writes to the first page.
QByteArray headerOf(const QString& path, QIODevice::OpenMode mode = QIODevice::ReadOnly)
{
    QFile file(path);
    if (!file.open(mode | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        throw StorageError(StorageError::Kind::Unavailable, file.errorString());
    return file.read(100);
}

/// Copies as much of the log into the main file as readers allow. True if that was all, and is on the disk.
bool copyLog(const QString& path)
{
    Connection database(path, Connection::Mode::ReadWrite);
    const QVariantList busyFramesCopied = database.rows("PRAGMA wal_checkpoint(PASSIVE)").at(0);
    return busyFramesCopied[0] == 0 && busyFramesCopied[1] == busyFramesCopied[2];
}

} // namespace

DatabaseFile::DatabaseFile(QString path) : m_path(std::move(path))
{
    m_syncDue.setSingleShot(true);
    m_syncDue.callOnTimeout([this] { startSync(); });
    m_thread.setExpiryTimeout(-1);    // An idle game has nothing to wake.
    m_thread.setStackSize(256 << 10); // So that it starts when memory is short.

    const QString folder = QFileInfo(m_path).path();
    QDir().mkpath(folder);
    // On Windows SQLite would keep trying to make its log for over a second, with the window frozen.
    if (platform::deniesNewFiles(folder) && !files::exists(m_path + "-wal"))
        throw StorageError(StorageError::Kind::Unavailable, "the folder is read-only");
    makeLogsWritable(m_path);
    m_hasChanged = files::sizeOf(m_path + "-wal") > 0;
    try {
        open(true);
    } catch (const StorageError& error) {
        if (error.kind() != StorageError::Kind::NoSharedMemory)
            throw;
        m_connection.reset();
        m_inUse.reset();
        open(false);
    }
}

void DatabaseFile::open(bool wantsLog)
{
    // Or closing a database that turns out to be newer or damaged would fold its log in.
    if (wantsLog && m_hasChanged)
        m_inUse.emplace(m_path);
    m_connection = std::make_unique<Connection>(m_path, Connection::Mode::ReadWrite);
    Connection& database = *m_connection;
    if (!wantsLog) // Reading a log alone needs no shared memory.
        database.run("PRAGMA locking_mode = EXCLUSIVE");
    const int found = schema::formatOf(database);
    if (found == 0) // A new file holds nothing to lose, so the first launch does not wait for the disk.
        database.run("PRAGMA synchronous = OFF");
    m_usesLog = database.value(wantsLog ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = TRUNCATE") == "wal";
    database.runScript(m_usesLog ? "PRAGMA wal_autocheckpoint = 0; PRAGMA synchronous = OFF"
                                 : "PRAGMA locking_mode = NORMAL; PRAGMA synchronous = FULL");
    database.transact([] {}); // A locked file shows here.
    if (m_usesLog) {
        if (!m_inUse)
            m_inUse.emplace(m_path);
        m_inUse->coverIndex(m_path + "-shm");
        m_logStamp = files::stampOf(m_path + "-wal").value_or(m_logStamp);
    }
    m_stamp = files::stampOf(m_path).value_or(m_stamp);
    m_header = headerOf(m_path, QIODevice::ReadWrite); // SQLite opens a read-only file without a word.
    if (found < schema::format)
        write([found](Connection& old) { schema::migrate(old, found); });
}

std::optional<Recovery::Cause> DatabaseFile::tampering()
{
    const std::optional<platform::FileStamp> stamp = files::stampOf(m_path);
    if (!stamp)
        return Recovery::Cause::Missing;
    if (stamp->identity != m_stamp.identity)
        return Recovery::Cause::Replaced;
    if (!m_logKeeper && stamp != m_stamp) {
        // A new time alone proves nothing: sync tools touch files, and shared folders report times late.
        if (stamp->size != m_stamp.size || headerOf(m_path) != m_header)
            return Recovery::Cause::Replaced;
        m_stamp = *stamp;
    }
    const std::optional<platform::FileStamp> log = m_usesLog ? files::stampOf(m_path + "-wal") : m_logStamp;
    return log && log->identity == m_logStamp.identity ? std::nullopt : std::optional(Recovery::Cause::Missing);
}

void DatabaseFile::noteOwnChange()
{
    // At worst our own change is taken for someone else's, which loses nothing.
    attempt("a look at the file", [this] {
        if (const auto stamp = files::stampOf(m_path); stamp && stamp->identity == m_stamp.identity) {
            m_header = headerOf(m_path);
            m_stamp = *stamp;
        }
    });
}

void DatabaseFile::write(const std::function<void(Connection&)>& change)
{
    if (m_syncError)
        throw StorageError(*std::exchange(m_syncError, std::nullopt));
    // Without a log, even a write that fails may have changed the file.
    const auto restamp = qScopeGuard([this] { m_usesLog ? void() : noteOwnChange(); });
    m_connection->transact([&] {
        change(*m_connection);
        // So that the header, by which `tampering` knows the file, will differ from that of any earlier copy.
        if (m_isLogFresh)
            m_connection->run("PRAGMA user_version = " + std::to_string(schema::format));
    });
    m_isLogFresh = false;
    m_hasChanged = true;
    if (m_usesLog && !std::exchange(m_needsSync, true) && !m_isSyncing)
        m_syncDue.start(syncDelay);
}

void DatabaseFile::startSync()
{
    m_syncDue.stop();
    m_needsSync = false;
    m_isSyncing = true;
    attempt("a checkpoint", [this] {
        if (files::sizeOf(m_path + "-wal") < longLogBytes || tampering())
            return;
        auto keeper = std::make_unique<Connection>(m_path, Connection::Mode::ReadWrite);
        keeper->run("BEGIN");
        m_versionAtCopy = keeper->value("PRAGMA data_version");
        m_logKeeper = std::move(keeper);
    });
    m_thread.start([this, isFirst = !m_wasEverSynced, copies = m_logKeeper != nullptr] {
        std::optional<StorageError> failure;
        bool isLogCopied = false;
        try {
            files::sync(m_path + "-wal");
            if (isFirst) { // The file and the log's name may be new.
                files::sync(m_path);
                files::sync(QFileInfo(m_path).path());
            }
            // Without a checkpoint the log only grows, and may have room where the file has none.
            attempt("a checkpoint", [&] { isLogCopied = copies && copyLog(m_path); });
        } catch (const StorageError& error) {
            failure = error;
        }
        const auto report = [this, failure, isLogCopied] {
            m_syncError = failure;
            endSync(isLogCopied);
        };
        QMetaObject::invokeMethod(&m_syncDue, report, Qt::QueuedConnection);
    });
}

void DatabaseFile::endSync(bool isLogCopied)
{
    m_isSyncing = false;
    m_wasEverSynced = m_wasEverSynced || !m_syncError;
    if (const std::unique_ptr<Connection> keeper = std::move(m_logKeeper)) {
        attempt("emptying the log", [&] {
            keeper->run("COMMIT");
            const bool isAllOnDisk = isLogCopied && keeper->value("PRAGMA data_version") == m_versionAtCopy;
            if (!isAllOnDisk && files::sizeOf(m_path + "-wal") < mostLogBytes)
                return;
            // The log is cut, not written over, so that no power cut can bring back a part of the old one. The keeper's
            // connection syncs what it copies, and the writer's does not.
            keeper->run("PRAGMA wal_checkpoint(TRUNCATE)");
            m_isLogFresh = m_needsSync = true;
        });
        noteOwnChange();
    }
    if (m_needsSync)
        m_syncDue.start(syncDelay);
}

void DatabaseFile::waitForSync()
{
    m_thread.waitForDone();
    QCoreApplication::sendPostedEvents(&m_syncDue, QEvent::MetaCall);
}

void DatabaseFile::sync()
{
    waitForSync();
    if (m_usesLog && m_hasChanged) {
        startSync();
        waitForSync();
    }
    if (m_syncError)
        throw StorageError(*std::exchange(m_syncError, std::nullopt));
}

void DatabaseFile::close()
{
    waitForSync();
    m_syncDue.stop();
    if (attempt("closing", [this] { m_connection->run("PRAGMA synchronous = NORMAL"); }))
        m_inUse.reset();
    m_connection.reset();
}

} // namespace twenty48::app
