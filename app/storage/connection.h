#pragma once

#include <QSqlQuery>
#include <QString>
#include <QVariant>

#include <functional>
#include <memory>
#include <stdexcept>
#include <unordered_map>

namespace twenty48::app {

class StorageError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Damaged,     ///< The contents are wrong, and trying again will not help.
        DiskFull,    ///< This and the next may pass.
        Unavailable, ///< Read-only, locked, or failing.
        Newer,       ///< Written by a later version of the game.
    };

    StorageError(Kind kind, const QString& detail) : std::runtime_error(detail.toStdString()), m_kind(kind) {}

    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// One SQLite connection, for the thread that made it. Every failure is a `StorageError`.
class Connection {
public:
    enum class Mode : std::uint8_t {
        ReadWrite,
        ReadOnly,
        /// Reads the main file alone, for folders where not even a lock can be written.
        Frozen,
    };
    using Values = QVariantList;
    using RowVisitor = std::function<void(const QSqlQuery&)>;

    Connection(const QString& path, Mode mode);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    Mode mode() const { return m_mode; }

    /// `sql` must last as long as the connection: its address is the key to the prepared statement.
    void run(const char* sql, const Values& values = {}, const RowVisitor& visit = {});
    /// The first column of the last row, or null.
    QVariant value(const char* sql, const Values& values = {});
    /// All of `work` or none of it.
    void transact(const std::function<void()>& work);

private:
    QSqlQuery& prepared(const char* sql);

    QString m_name;
    Mode m_mode;
    std::unordered_map<const char*, std::unique_ptr<QSqlQuery>> m_statements;
};

/// Opens for reading in whichever way the folder allows.
std::unique_ptr<Connection> openForReading(const QString& path);

} // namespace twenty48::app
