#include "app/storage/sql/connector.h"

#include "app/storage/sql/attempt.h"
#include "app/storage/sql/backup.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/merge.h"
#include "app/storage/sql/reader.h"
#include "app/storage/sql/recent_writes.h"
#include "app/storage/sql/schema.h"
#include "app/storage/sql/settings_table.h"
#include "app/storage/sql/sources.h"
#include "app/storage/sql/strays.h"

namespace twenty48::app {
namespace {

Recovery::Cause causeOf(RebuildReason reason)
{
    if (reason == RebuildReason::Damaged)
        return Recovery::Cause::Damaged;
    return reason == RebuildReason::Replaced ? Recovery::Cause::Replaced : Recovery::Cause::Missing;
}

} // namespace

Connector::Connector(QString path, RecentWrites& recent, Health& health)
    : m_path(std::move(path)), m_recent(recent), m_health(health)
{
}

Revision Connector::reconnect()
{
    if (m_file && !m_rebuildDue)
        m_rebuildDue = m_file->tampering();
    if (m_reader && !m_rebuildDue && !files::exists(m_path))
        m_rebuildDue = RebuildReason::Missing;
    if (!m_rebuildDue)
        open();
    if (m_rebuildDue)
        rebuild();
    return m_newest;
}

void Connector::open()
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
        if (error.kind() == StorageError::Kind::Newer && !std::exchange(m_health.newerFound, true)) {
            m_path = strays::sideFileOf(m_path);
            return open();
        }
        if (error.kind() != StorageError::Kind::Damaged && error.kind() != StorageError::Kind::Older)
            throw;
        m_rebuildDue = error.kind() == StorageError::Kind::Older ? RebuildReason::OlderFormat : RebuildReason::Damaged;
    }
}

void Connector::rebuild()
{
    const RebuildReason reason = *m_rebuildDue;
    if (m_file)
        m_file->finishSync();
    buildReplacement(m_path, readable());
    m_reader.reset();
    m_file.reset();
    const QString aside = putInPlace(m_path, reason);
    m_rebuildDue.reset();
    // Twice, so that the player hears of it even if what follows fails.
    const auto report = [&](std::size_t games) {
        if (reason != RebuildReason::OlderFormat)
            m_health.recovery = {causeOf(reason), games, aside};
        m_health.newsRead = false;
    };
    report(0);
    m_file = std::make_unique<OpenFile>(m_path);
    gather();
    report(gameTable::count(m_file->connection(), settingsTable::currentGame(m_file->connection())));
}

void Connector::gather()
{
    if (m_recent.isInUse()) {
        m_file->writeNothing(); // A cheaper way to fail than merging a long game.
        m_file->write([&](Connection& database) { merge(database, std::array{&m_recent.whole()}); });
    }
    // One that cannot be read just now stays where it is, and must not stop the saving.
    for (const QString& stray : strays::findAll(m_path)) {
        attempt("merging a stray file", [&] {
            const bool wasWhole = mergeFile(stray, Recovery::Cause::KeptElsewhere);
            m_file->sync();
            strays::retire(stray, wasWhole);
        });
    }
    try {
        if (isBackupAheadOf(m_path))
            mergeFile(backupPathOf(m_path), Recovery::Cause::Behind);
    } catch (const StorageError& error) {
        if (error.kind() == StorageError::Kind::Damaged)
            throw;
        logFailure("merging the backup", error);
    }
    m_newest = schema::newestRevision(m_file->connection());
}

bool Connector::mergeFile(const QString& path, Recovery::Cause cause)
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

void Connector::settleForReading()
{
    if (readable())
        return;
    // SQLite might drop the log of a damaged file.
    const bool mayOpen = !m_rebuildDue || m_rebuildDue == RebuildReason::OlderFormat;
    m_health.unreadable =
        !mayOpen || !attempt("reading", [&] { m_reader = openForReading(m_path, Connection::shortWait); });
    if (m_health.unreadable)
        m_reader = openLastKnown(m_path);
}

void Connector::close()
{
    m_file->close();
    m_file.reset();
}

} // namespace twenty48::app
