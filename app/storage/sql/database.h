#pragma once

#include "app/storage/sql/backup_schedule.h"
#include "app/storage/sql/connector.h"
#include "app/storage/sql/recent_writes.h"

#include <QObject>
#include <QTimer>

namespace twenty48::app {

/// What the stores read and write. No call fails, and every fault takes one path: a write goes to memory first, and
/// whenever the file fails or is tampered with, the `Connector` opens or rebuilds it and merges the memory in.
class Database : public QObject {
    Q_OBJECT

public:
    using Query = std::function<void(Connection&)>;
    /// Runs on more than one connection, so it writes whole rows and depends on none that are there.
    using Change = std::function<void(Connection&, Revision)>;

    explicit Database(QString path);
    ~Database() override;

    const Health& health() const { return m_health; }
    void noteNewsRead() { m_health.newsRead = true; }
    Revision nextRevision();

    /// Runs `query` on the file, and then on the writes that the file lacks, if there are any.
    void read(const Query& query);
    /// Commits before it returns, if it can.
    void write(const Change& change) { write(nullptr, change); }
    /// Saves the game and then makes the change, if there is one, in one commit.
    void write(const SharedGame& stored, const Change& change = {});

    /// Tries again now, if anything is wrong. True when all is written.
    bool flush();
    /// Returns once all that is written would outlast a power cut. That happens by itself within a second.
    void sync();
    /// Whether there are moves that the file lacks.
    bool holdsPlay() const { return m_recent.hasPlaySince(m_written); }
    /// Makes a backup on another thread, unless there is a recent one.
    void backUpSoon();
    /// False if moves could be written nowhere. Nothing may be called afterwards.
    bool close();

signals:
    void healthChanged();
    /// The answers to queries may have changed, though nothing was written. Never sent from within a call.
    void reloaded();

private:
    /// Runs `work` on the open file. False if that is failing, now or since before.
    bool onFile(const std::function<void(OpenFile&)>& work);
    bool reconnect();
    void fallBack(const StorageError& error);
    void retry();
    bool keepInRefuge();
    void syncInBackground();
    void startBackup();
    void announce();

    Health m_health;
    Revision m_revision{};
    /// The file has every write up to this one.
    Revision m_written{};
    /// A copy in a refuge has every write up to this one.
    Revision m_inRefuge{};
    RecentWrites m_recent;
    Connector m_connector;
    BackupSchedule m_backups{m_recent};
    QTimer m_retry;
    QTimer m_syncDue;
    QTimer m_reloadDue;
    bool m_closed = false;
};

} // namespace twenty48::app
