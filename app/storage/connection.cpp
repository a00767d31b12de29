#include "app/storage/connection.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace twenty48::app {
namespace {

StorageError storageErrorOf(const QSqlError& error)
{
    // SQLite's primary result codes. Our statements are fixed, so a plain error means that a table is gone.
    enum : std::uint8_t { PlainError = 1, Corrupt = 11, Full = 13, NotADatabase = 26 };
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const QString detail = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    if (code == PlainError || code == Corrupt || code == NotADatabase)
        return {StorageError::Kind::Damaged, detail};
    return {code == Full ? StorageError::Kind::DiskFull : StorageError::Kind::Unavailable, detail};
}

} // namespace

Connection::Connection(const QString& path, Mode mode) : m_mode(mode)
{
    static std::atomic<int> serial;
    m_name = QStringLiteral("twenty48-%1").arg(++serial);
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        const QString uri = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded);
        database.setDatabaseName(mode == Mode::Frozen ? uri + "?immutable=1" : uri);
        // The writer is the window's thread, which must not stall behind someone else's lock.
        database.setConnectOptions(mode == Mode::ReadWrite
                                       ? "QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=50"
                                       : "QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=2000;QSQLITE_OPEN_READONLY");
        if (database.open())
            return;
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(m_name);
    throw StorageError(StorageError::Kind::Unavailable, error.databaseText());
}

Connection::~Connection()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_name);
}

QSqlQuery& Connection::prepared(const char* sql)
{
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return *known->second;
    auto query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_name, false));
    query->setForwardOnly(true);
    if (!query->prepare(QString::fromLatin1(sql)))
        throw storageErrorOf(query->lastError());
    return *m_statements.emplace(sql, std::move(query)).first->second;
}

void Connection::run(const char* sql, const Values& values, const RowVisitor& visit)
{
    QSqlQuery& query = prepared(sql);
    const auto release = qScopeGuard([&] { query.finish(); });
    int position = 0;
    for (const QVariant& bound : values)
        query.bindValue(position++, bound);
    if (query.exec()) {
        while (visit && query.next())
            visit(query);
    }
    if (query.lastError().isValid())
        throw storageErrorOf(query.lastError());
}

QVariant Connection::value(const char* sql, const Values& values)
{
    QVariant result;
    run(sql, values, [&](const QSqlQuery& row) { result = row.value(0); });
    return result;
}

void Connection::transact(const std::function<void()>& work)
{
    run(m_mode == Mode::ReadWrite ? "BEGIN IMMEDIATE" : "BEGIN");
    // Unchecked, because after some failures SQLite has rolled back by itself.
    auto rollBack = qScopeGuard([this] { QSqlDatabase::database(m_name, false).rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

std::unique_ptr<Connection> openForReading(const QString& path)
{
    try {
        auto connection = std::make_unique<Connection>(path, Connection::Mode::ReadOnly);
        connection->run("PRAGMA user_version");
        return connection;
    } catch (const StorageError& error) {
        // A frozen connection would miss the moves that are still in the log.
        if (error.kind() == StorageError::Kind::Damaged || QFileInfo(path + "-wal").size() > 0)
            throw;
    }
    return std::make_unique<Connection>(path, Connection::Mode::Frozen);
}

} // namespace twenty48::app
