#pragma once

#include "app/storage/health.h"
#include "app/storage/sql/open_file.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

class RecentWrites;

/// Gets the database's file open for writing from whatever state it is in, and notes in `Health` what that took.
class Connector {
public:
    Connector(QString path, RecentWrites& recent, Health& health);

    /// It changes if the main file turns out to be from a newer version.
    const QString& path() const { return m_path; }
    /// Only after `reconnect` has worked.
    OpenFile& file() { return *m_file; }
    /// The best that there is for queries while writing fails, or null.
    Connection* readable() { return m_file ? &m_file->connection() : m_reader.get(); }

    /// The next `reconnect` rebuilds the file.
    void noteDamage() { m_rebuildDue = RebuildReason::Damaged; }
    /// Opens the file afresh, or rebuilds it, and merges in all that belongs there. Returns its newest revision, or
    /// throws a `StorageError`.
    Revision reconnect();
    /// Finds something to be `readable`, if it can.
    void settleForReading();
    void close();

private:
    /// Sets `m_rebuildDue` instead, if that is what the file needs.
    void open();
    void rebuild();
    /// The memory, stray files, and a backup that is ahead.
    void gather();
    /// True if the file was whole.
    bool mergeFile(const QString& path, Recovery::Cause cause);

    QString m_path;
    RecentWrites& m_recent;
    Health& m_health;
    std::optional<RebuildReason> m_rebuildDue;
    std::unique_ptr<OpenFile> m_file;
    /// Serves queries while there is no `m_file`.
    std::unique_ptr<Connection> m_reader;
    Revision m_newest{};
};

} // namespace twenty48::app
