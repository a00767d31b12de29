#pragma once

#include "app/storage/sql/chore.h"
#include "app/storage/stored_game.h"

#include <QObject>

#include <atomic>

namespace twenty48::app {

class RecentWrites;

/// Says when a backup is due while the game runs, and makes it on another thread.
class BackupSchedule : public QObject {
    Q_OBJECT

public:
    explicit BackupSchedule(RecentWrites& recent) : m_recent(recent) {}

    static bool isStale(const QString& databaseFile);
    /// So much has been written since the last try that it is worth a backup to free its copy in memory.
    bool isMemoryFull();

    /// Unless one is being made. The file has every write up to `revision`.
    void start(const QString& databaseFile, Revision revision);
    void wait() { m_chore.wait(); }
    /// Frees the writes that the last backup has.
    void freeMemory();

signals:
    /// From the other thread.
    void made();

private:
    RecentWrites& m_recent;
    std::size_t m_bytesAtLastTry = 0;
    std::atomic<Revision> m_backedUp{};
    Chore m_chore;
};

} // namespace twenty48::app
