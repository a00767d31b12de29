#pragma once

#include "app/storage/health.h"

#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>
#include <map>
#include <memory>

namespace twenty48::app {

/// A number or an enum as a column.
template <typename Number>
QVariant integer(Number number)
{
    return QVariant::fromValue(static_cast<qint64>(number));
}

/// Logs a failure, and returns false, where that harms nothing yet.
bool attempt(const char* what, const std::function<void()>& work);

/// False if `read` met damage. A fault that may pass is still thrown, since what it hides is not lost.
bool tryToRead(const std::function<void()>& read);

/// One SQLite connection, for the thread that made it. Every failure is a `StorageError`.
class Connection {
public:
    enum class Mode : std::uint8_t {
        ReadWrite,
        ReadOnly,
        /// Reads the main file alone. It heeds no lock and writes nothing, not even beside the file.
        Frozen,
        /// Has no file.
        InMemory,
    };
    using Values = QVariantList;
    using RowVisitor = std::function<void(const Values&)>;

    /// The window's thread must not stall behind someone else's lock.
    static constexpr std::chrono::milliseconds shortWait{50};
    static constexpr std::chrono::milliseconds longWait{2000};

    Connection(const QString& path, Mode mode, std::chrono::milliseconds waitForLocks = shortWait);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// A statement is prepared once for each connection.
    void run(std::string_view sql, const Values& values = {}, const RowVisitor& visit = {});
    std::vector<Values> rows(std::string_view sql, const Values& values = {});
    /// Whether it changed any row.
    bool changes(std::string_view sql, const Values& values);
    /// The first column of the last row, or null.
    QVariant value(std::string_view sql, const Values& values = {});
    /// Runs statements that are separated by semicolons.
    void runScript(const QString& script);
    /// All of `work` or none of it.
    void transact(const std::function<void()>& work);

private:
    QSqlQuery& executed(std::string_view sql, const Values& values);

    QString m_name;
    Mode m_mode;
    std::map<std::string, std::unique_ptr<QSqlQuery>, std::less<>> m_statements;
};

} // namespace twenty48::app
