#include "app/storage/sql/backup_schedule.h"

#include "app/storage/sql/attempt.h"
#include "app/storage/sql/backup.h"
#include "app/storage/sql/recent_writes.h"

#include <QDateTime>
#include <QFileInfo>

namespace twenty48::app {

bool BackupSchedule::isStale(const QString& databaseFile)
{
    constexpr std::chrono::seconds interval = std::chrono::minutes(10);
    // In either direction, for a clock that was set back.
    const QFileInfo last(backupPathOf(databaseFile));
    return !last.exists() || std::abs(last.lastModified().secsTo(QDateTime::currentDateTime())) >= interval.count();
}

bool BackupSchedule::isMemoryFull()
{
    constexpr std::size_t mostBytes = 512 << 10;
    return m_recent.bytes() > m_bytesAtLastTry + mostBytes;
}

void BackupSchedule::start(const QString& databaseFile, Revision revision)
{
    if (m_chore.isRunning())
        return;
    m_bytesAtLastTry = m_recent.bytes();
    m_chore.start([this, databaseFile, revision] {
        if (attempt("a backup", [&] { backUp(databaseFile); })) {
            m_backedUp = revision;
            emit made();
        }
    });
}

void BackupSchedule::freeMemory()
{
    attempt("freeing memory", [&] { m_recent.forgetUpTo(m_backedUp); });
    m_bytesAtLastTry = m_recent.bytes();
}

} // namespace twenty48::app
