#include "app/storage/sql/connection.h"

#include <QFileInfo>
#include <QLoggingCategory>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>

#include <atomic>

namespace twenty48::app {
namespace {

StorageError::Kind kindOfResult(int extendedCode)
{
    // SQLite's result codes. The low byte is the primary one.
    enum : std::uint8_t { Plain = 1, Busy = 5, Corrupt = 11, Full = 13, NotADatabase = 26 };
    enum : std::uint8_t { TooBig = 18, Constraint, Mismatch, Misuse };
    enum : std::uint16_t { CannotOpenIndex = 4618, CannotLockIndex = 5130, CannotMapIndex = 5386 };
    if (extendedCode == CannotOpenIndex || extendedCode == CannotLockIndex || extendedCode == CannotMapIndex)
        return StorageError::Kind::NoSharedMemory;
    switch (extendedCode & 0xff) {
    case Plain:
    case TooBig:
    case Constraint:
    case Mismatch:
    case Misuse:
        return StorageError::Kind::Refused;
    case Busy:
        return StorageError::Kind::Locked;
    case Full:
        return StorageError::Kind::DiskFull;
    case Corrupt:
    case NotADatabase:
        return StorageError::Kind::Damaged;
    default:
        return StorageError::Kind::Unavailable;
    }
}

void throwIfFailed(const QSqlQuery& query)
{
    if (const QSqlError error = query.lastError(); error.isValid()) {
        throw StorageError(kindOfResult(error.nativeErrorCode().toInt()),
                           error.databaseText().isEmpty() ? error.text() : error.databaseText());
    }
}

QString uriOf(const QString& path, Connection::Mode mode)
{
    if (mode == Connection::Mode::InMemory)
        return ":memory:";
    // Not QUrl's own form, which for a network share names a host. SQLite takes none.
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const QString uri = (absolute.startsWith('/') ? "file://" : "file:///") +
                        QString::fromLatin1(QUrl::toPercentEncoding(absolute, "/:"));
    return mode == Connection::Mode::Frozen ? uri + "?immutable=1" : uri;
}

} // namespace

bool attempt(const char* what, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const StorageError& error) {
        static const QLoggingCategory category("twenty48.storage", QtWarningMsg);
        qCInfo(category) << what << "failed:" << error.what();
        return false;
    }
}

bool tryToRead(const std::function<void()>& read)
{
    // SQLite reports a failed read of the disk as damage too. Only damage is still there at a second look.
    for (int look = 0; look < 2; ++look) {
        try {
            read();
            return true;
        } catch (const StorageError& error) {
            if (!error.mayBeDamage())
                throw;
        }
    }
    return false;
}

Connection::Connection(const QString& path, Mode mode, std::chrono::milliseconds waitForLocks) : m_mode(mode)
{
    static std::atomic<int> serial;
    m_name = QStringLiteral("twenty48-%1").arg(++serial);
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        database.setDatabaseName(uriOf(path, mode));
        database.setConnectOptions(
            QStringLiteral("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1%2")
                .arg(waitForLocks.count())
                .arg(mode == Mode::ReadOnly || mode == Mode::Frozen ? ";QSQLITE_OPEN_READONLY" : ""));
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

QSqlQuery& Connection::executed(std::string_view sql, const Values& values)
{
    auto known = m_statements.find(sql);
    if (known == m_statements.end()) {
        auto query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_name, false));
        query->setForwardOnly(true);
        query->prepare(QString::fromStdString(std::string(sql)));
        throwIfFailed(*query);
        known = m_statements.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = *known->second;
    int position = 0;
    for (const QVariant& bound : values)
        query.bindValue(position++, bound);
    query.exec();
    return query;
}

void Connection::run(std::string_view sql, const Values& values, const RowVisitor& visit)
{
    QSqlQuery& query = executed(sql, values);
    const auto release = qScopeGuard([&] { query.finish(); });
    Values row;
    while (visit && query.isActive() && query.next()) {
        if (row.isEmpty())
            row.resize(query.record().count());
        int column = 0;
        for (QVariant& cell : row)
            query.value(column++).swap(cell);
        visit(row);
    }
    throwIfFailed(query);
}

std::vector<Connection::Values> Connection::rows(std::string_view sql, const Values& values)
{
    std::vector<Values> found;
    run(sql, values, [&](const Values& row) { found.push_back(row); });
    return found;
}

bool Connection::changes(std::string_view sql, const Values& values)
{
    QSqlQuery& query = executed(sql, values);
    const auto release = qScopeGuard([&] { query.finish(); });
    throwIfFailed(query);
    return query.numRowsAffected() > 0;
}

QVariant Connection::value(std::string_view sql, const Values& values)
{
    QVariant result;
    run(sql, values, [&](const Values& row) { result = row.first(); });
    return result;
}

void Connection::runScript(const QString& script)
{
    for (const QString& statement : script.split(';')) {
        QSqlQuery query(QSqlDatabase::database(m_name, false));
        query.exec(statement);
        throwIfFailed(query);
    }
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

} // namespace twenty48::app
