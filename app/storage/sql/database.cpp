#include "app/storage/sql/database.h"

#include "app/storage/sql/backup.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/merge.h"
#include "app/storage/sql/reader.h"
#include "app/storage/sql/schema.h"
#include "app/storage/sql/settings_table.h"
#include "app/storage/sql/sources.h"
#include "app/storage/sql/strays.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLoggingCategory>

namespace twenty48::app {
namespace {

using namespace std::chrono_literals;
using Fault = StorageError::Kind;

Q_LOGGING_CATEGORY(storageLog, "twenty48.storage", QtWarningMsg)

constexpr auto retryInterval = 2s;
/// Leaves the disk the rest of a second.
constexpr auto syncDelay = 400ms;
/// Soon, but after the first frame.
constexpr auto firstSyncDelay = 100ms;
constexpr std::chrono::seconds backupInterval = 10min;

/// For work whose failure harms nothing yet.
bool attempt(const char* what, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const StorageError& error) {
        qCInfo(storageLog) << what << "failed:" << error.what();
        return false;
    }
}

Recovery::Cause causeOf(RebuildReason reason)
{
    if (reason == RebuildReason::Damaged)
        return Recovery::Cause::Damaged;
    return reason == RebuildReason::Replaced ? Recovery::Cause::Replaced : Recovery::Cause::Missing;
}

} // namespace

Database::Database(QString path) : m_path(std::move(path))
{
    m_retry.setInterval(retryInterval);
    m_retry.callOnTimeout(this, &Database::retry);
    m_syncDue.setSingleShot(true);
    m_syncDue.callOnTimeout(this, &Database::syncInBackground);
    m_reloadDue.setSingleShot(true);
    m_reloadDue.callOnTimeout(this, &Database::reloaded);
    if (!reconnect()) {
        attempt("taking in unsaved games", [&] { m_recent.takeInUnsaved(m_path); });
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
    if (Connection* database = m_file ? &m_file->connection() : m_reader.get())
        attempt("a query", [&] { query(*database); });
    if (m_recent.isInUse())
        attempt("a query", [&] { query(m_recent.connection()); });
}

void Database::write(const Change& change)
{
    const Revision revision = nextRevision();
    const auto commit = [&](Connection& database) { database.transact([&] { change(database, revision); }); };
    attempt("a write to memory", [&] { commit(m_recent.connection()); });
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
        if (m_file->tampering() && !reconnect())
            return false;
        work(*m_file);
        return true;
    } catch (const StorageError& error) {
        qCInfo(storageLog) << "the database failed:" << error.what();
        if (error.kind() == Fault::Damaged)
            m_rebuildDue = RebuildReason::Damaged;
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
    m_backup.wait();
    try {
        if (m_file && !m_rebuildDue)
            m_rebuildDue = m_file->tampering();
        if (m_reader && !m_rebuildDue && !files::exists(m_path))
            m_rebuildDue = RebuildReason::Missing;
        if (!m_rebuildDue)
            open();
        if (m_rebuildDue)
            rebuild();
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

void Database::open()
{
    m_reader.reset();
    m_file.reset();
    try {
        m_rebuildDue = inspect(m_path);
        if (m_rebuildDue)
            return;
        m_file = std::make_unique<OpenFile>(m_path);
        gather();
    } catch (const StorageError& error) {
        if (error.kind() == Fault::Newer && !std::exchange(m_health.newerFound, true)) {
            m_path = strays::sideFileOf(m_path);
            return open();
        }
        if (error.kind() != Fault::Damaged && error.kind() != Fault::Older)
            throw;
        m_rebuildDue = error.kind() == Fault::Older ? RebuildReason::OlderFormat : RebuildReason::Damaged;
    }
}

void Database::rebuild()
{
    const RebuildReason reason = *m_rebuildDue;
    if (m_file)
        m_file->finishSync();
    buildReplacement(m_path, m_file ? &m_file->connection() : m_reader.get());
    m_reader.reset();
    m_file.reset();
    const QString aside = putInPlace(m_path, reason);
    m_rebuildDue.reset();
    if (reason != RebuildReason::OlderFormat)
        m_health.recovery = {causeOf(reason), 0, aside};
    m_health.newsRead = false;

    m_file = std::make_unique<OpenFile>(m_path);
    gather();
    if (reason != RebuildReason::OlderFormat) {
        Connection& database = m_file->connection();
        m_health.recovery = {causeOf(reason), gameTable::count(database, settingsTable::currentGame(database)), aside};
    }
}

void Database::gather()
{
    if (m_recent.isInUse()) {
        m_file->writeNothing(); // A cheaper way to fail than merging a long game.
        m_file->write([&](Connection& database) { merge(database, std::array{&m_recent.connection()}); });
    }
    // One that cannot be read just now stays where it is, and must not stop the saving.
    for (const QString& stray : strays::findAll(m_path)) {
        attempt("merging a stray file", [&] {
            const bool wasWhole = mergeFile(stray, Recovery::Cause::KeptElsewhere);
            m_file->sync();
            strays::retire(stray, wasWhole);
        });
    }
    catchUpWithBackup();
    m_revision = std::max(m_revision, schema::newestRevision(m_file->connection()));
}

void Database::catchUpWithBackup()
{
    try {
        if (isBackupAheadOf(m_path))
            mergeFile(backupPathOf(m_path), Recovery::Cause::Behind);
    } catch (const StorageError& error) {
        if (error.kind() == Fault::Damaged)
            throw;
        qCInfo(storageLog) << "the backup could not be merged:" << error.what();
    }
}

bool Database::mergeFile(const QString& path, Recovery::Cause cause)
{
    Sources sources(m_path + ".scratch");
    const bool isWhole = sources.addFile(path);
    std::size_t games = 0;
    m_file->write([&](Connection& database) { games = merge(database, sources.all()); });
    if (games == 0)
        return isWhole;
    const bool addsUp = m_health.recovery && m_health.recovery->cause == cause;
    m_health.recovery = {cause, games + (addsUp ? m_health.recovery->games : 0)};
    m_health.newsRead = false;
    return isWhole;
}

void Database::fallBack(const StorageError& error)
{
    const bool wasUnreadable = m_health.unreadable;
    if (!m_file && !m_reader) {
        // SQLite might drop the log of a damaged file.
        const bool mayOpen = !m_rebuildDue || m_rebuildDue == RebuildReason::OlderFormat;
        m_health.unreadable =
            !mayOpen || !attempt("reading", [&] { m_reader = openForReading(m_path, Connection::shortWait); });
        if (m_health.unreadable)
            m_reader = openLastKnown(m_path);
    }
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
    if (m_inRefuge < m_revision && m_recent.isInUse() && attempt("a refuge", [&] { m_recent.putInRefuge(m_path); }))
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
}

bool Database::holdsPlay()
{
    bool holds = true;
    attempt("a query", [&] { holds = m_recent.hasPlaySince(m_written); });
    return holds;
}

void Database::backUpSoon()
{
    // In either direction, for a clock that was set back.
    const QFileInfo last(backupPathOf(m_path));
    bool isDue =
        !last.exists() || std::abs(last.lastModified().secsTo(QDateTime::currentDateTime())) >= backupInterval.count();
    attempt("a query", [&] { isDue = isDue || m_recent.isLarge(); });
    if (m_backup.isRunning() || !isDue)
        return;
    onFile([this](OpenFile& file) {
        m_backup.start([this, path = m_path, revision = m_revision] {
            if (attempt("a backup", [&] { backUp(path); }))
                QMetaObject::invokeMethod(this, [this, revision] { noteBackup(revision); }, Qt::QueuedConnection);
        });
        if (!file.usesLog()) // The next move would find the file locked.
            m_backup.wait();
    });
}

void Database::noteBackup(Revision revision)
{
    if (!m_health.writeError)
        attempt("freeing memory", [&] { m_recent.forgetUpTo(revision); });
}

bool Database::close()
{
    if (std::exchange(m_closed, true))
        return true;
    m_backup.wait();
    bool changed = false;
    flush();
    onFile([&](OpenFile& file) {
        changed = m_health.recovery || gameTable::needsPurge(file.connection()) ||
                  revisionOfBackup(m_path) < schema::newestRevision(file.connection());
        if (changed)
            file.write([](Connection& database) { database.transact([&] { gameTable::purgeDeleted(database); }); });
        file.sync();
    });
    m_retry.stop();
    m_syncDue.stop();
    if (m_health.writeError)
        return keepInRefuge() || !holdsPlay();
    if (changed)
        attempt("a backup", [&] { backUp(m_path); });
    m_file->close();
    m_file.reset();
    m_health.writeError = StorageError(Fault::Unavailable, "it is closed");
    return true;
}

} // namespace twenty48::app
