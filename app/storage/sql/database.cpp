#include "app/storage/sql/database.h"

#include "app/storage/sql/attempt.h"
#include "app/storage/sql/backup.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/schema.h"

namespace twenty48::app {
namespace {

using namespace std::chrono_literals;
using Fault = StorageError::Kind;

constexpr auto retryInterval = 2s;
/// Leaves the disk the rest of a second.
constexpr auto syncDelay = 400ms;
/// Soon, but after the first frame.
constexpr auto firstSyncDelay = 100ms;

} // namespace

Database::Database(QString path) : m_connector(std::move(path), m_recent, m_health)
{
    m_retry.setInterval(retryInterval);
    m_retry.callOnTimeout(this, &Database::retry);
    m_syncDue.setSingleShot(true);
    m_syncDue.callOnTimeout(this, &Database::syncInBackground);
    m_reloadDue.setSingleShot(true);
    m_reloadDue.callOnTimeout(this, &Database::reloaded);
    connect(
        &m_backups, &BackupSchedule::made, this,
        [this] {
            if (!m_health.writeError)
                m_backups.freeMemory();
        },
        Qt::QueuedConnection);
    if (!reconnect()) {
        attempt("taking in unsaved games", [&] { m_recent.takeInUnsaved(m_connector.path()); });
        read([&](Connection& database) { m_revision = std::max(m_revision, schema::newestRevision(database)); });
    }
    m_written = m_inRefuge = m_revision;
    m_reloadDue.stop(); // Nobody has read anything yet.
}

Database::~Database()
{
    disconnect();
    close();
}

Revision Database::nextRevision()
{
    return m_revision =
               Revision{std::max<qint64>(static_cast<qint64>(m_revision) + 1, now().time_since_epoch().count())};
}

void Database::read(const Query& query)
{
    // A second time, since a failure may have led to a repair.
    for (int look = 0; look < 2; ++look) {
        if (onFile([&](OpenFile& file) { query(file.connection()); }))
            return;
    }
    if (Connection* database = m_connector.readable())
        attempt("a query", [&] { query(*database); });
    if (m_recent.isInUse())
        attempt("a query", [&] { query(m_recent.whole()); });
}

void Database::write(const SharedGame& stored, const Change& change)
{
    const Revision revision = nextRevision();
    if (stored)
        m_recent.keep(stored, revision);
    if (change)
        attempt("a write to memory", [&] { m_recent.rows().transact([&] { change(m_recent.rows(), revision); }); });
    const auto commit = [&](Connection& database) {
        database.transact([&] {
            if (stored)
                gameTable::save(database, *stored, revision);
            if (change)
                change(database, revision);
        });
    };
    if (!onFile([&](OpenFile& file) { file.write(commit); }))
        return;
    m_written = revision;
    if (!m_syncDue.isActive())
        m_syncDue.start(syncDelay);
}

bool Database::onFile(const std::function<void(OpenFile&)>& work)
{
    // While writing fails, the timer does the trying: a key press should not wait for a lock or a failing disk.
    if (m_health.writeError)
        return false;
    try {
        if (m_connector.file().tampering() && !reconnect())
            return false;
        work(m_connector.file());
        return true;
    } catch (const StorageError& error) {
        logFailure("the database", error);
        if (error.kind() == Fault::Damaged)
            m_connector.noteDamage();
        // Opening it again checks its tables, which tells whether a refusal comes from damage.
        if (error.kind() == Fault::Damaged || error.kind() == Fault::Refused)
            reconnect();
        else
            fallBack(error);
        return false;
    }
}

bool Database::reconnect()
{
    m_backups.wait();
    try {
        m_revision = std::max(m_revision, m_connector.reconnect());
    } catch (const StorageError& error) {
        fallBack(error);
        return false;
    }
    m_written = m_revision;
    m_retry.stop();
    m_syncDue.start(firstSyncDelay);
    m_health.writeError.reset();
    m_health.unreadable = false;
    announce();
    return true;
}

void Database::fallBack(const StorageError& error)
{
    const bool wasUnreadable = m_health.unreadable;
    m_connector.settleForReading();
    const bool isNews = !m_health.writeError || m_health.writeError->kind() != error.kind();
    m_health.writeError = error;
    if (!m_retry.isActive())
        m_retry.start();
    if (isNews || wasUnreadable != m_health.unreadable)
        announce();
}

void Database::announce()
{
    m_reloadDue.start();
    emit healthChanged();
}

void Database::retry()
{
    if (!reconnect())
        keepInRefuge();
}

bool Database::keepInRefuge()
{
    if (m_inRefuge < m_revision && m_recent.isInUse() &&
        attempt("a refuge", [&] { m_recent.putInRefuge(m_connector.path()); }))
        m_inRefuge = m_revision;
    return m_inRefuge == m_revision;
}

bool Database::flush()
{
    const bool isHealthy = onFile([](OpenFile&) {});
    return isHealthy || reconnect();
}

void Database::sync()
{
    m_syncDue.stop();
    onFile([](OpenFile& file) { file.sync(); });
}

void Database::syncInBackground()
{
    onFile([this](OpenFile& file) {
        if (file.isSyncing())
            return m_syncDue.start(syncDelay / 8);
        file.startSync([this](const StorageError& error) {
            QMetaObject::invokeMethod(this, [this, error] { fallBack(error); }, Qt::QueuedConnection);
        });
    });
    if (m_backups.isMemoryFull())
        startBackup();
}

void Database::backUpSoon()
{
    if (BackupSchedule::isStale(m_connector.path()))
        startBackup();
}

void Database::startBackup()
{
    onFile([this](OpenFile& file) {
        m_backups.start(m_connector.path(), m_revision);
        if (!file.usesLog()) // The next move would find the file locked.
            m_backups.wait();
    });
}

bool Database::close()
{
    if (std::exchange(m_closed, true))
        return true;
    m_backups.wait();
    bool changed = false;
    flush();
    onFile([&](OpenFile& file) {
        changed = m_health.recovery || gameTable::needsPurge(file.connection()) ||
                  revisionOfBackup(m_connector.path()) < schema::newestRevision(file.connection());
        if (changed)
            file.write([](Connection& database) { database.transact([&] { gameTable::purgeDeleted(database); }); });
        file.sync();
    });
    m_retry.stop();
    m_syncDue.stop();
    if (m_health.writeError)
        return keepInRefuge() || !holdsPlay();
    if (changed)
        attempt("a backup", [&] { backUp(m_connector.path()); });
    m_connector.close();
    m_health.writeError = StorageError(Fault::Unavailable, "it is closed");
    return true;
}

} // namespace twenty48::app
