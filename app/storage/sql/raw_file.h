#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

/// SQLite's files as bytes. SQLite silently drops a log that it cannot follow, so they are looked at before it opens
/// them. The layouts are those of "Database File Format" in its documentation. Failures are `StorageError`.
namespace twenty48::app {

class FileHeader {
public:
    /// Closing the file drops this process's locks on it, so no connection may need one that `InUseLock` lacks.
    explicit FileHeader(const QString& database);

    bool isEmpty() const { return m_bytes.isEmpty(); }
    bool isSound() const;
    bool usesLog() const;
    /// The log may hold a later one.
    int formatVersion() const;

    /// It holds a count of the writes to it.
    bool operator==(const FileHeader&) const = default;

private:
    QByteArray m_bytes;
};

class WriteAheadLog {
public:
    explicit WriteAheadLog(const QString& database);

    bool isEmpty() const { return m_bytes.isEmpty(); }
    /// SQLite would stop short of what was committed. A torn end, as a crash leaves, is no damage.
    bool isDamaged() const { return m_damaged; }
    /// Copies the database to `copy` with every committed page that is whole, under a header that SQLite accepts.
    void foldInto(const QString& copy) const;

private:
    bool isChecked(qsizetype frame, qsizetype previousChecksum) const;

    QString m_database;
    QByteArray m_bytes;
    qsizetype m_pageSize;
    bool m_bigEndian;
    /// Where each committed frame starts.
    std::vector<qsizetype> m_frames;
    bool m_damaged = false;
};

} // namespace twenty48::app
