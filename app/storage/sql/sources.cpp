#include "app/storage/sql/sources.h"

#include "app/storage/sql/files.h"
#include "app/storage/sql/raw_file.h"
#include "app/storage/sql/schema.h"

namespace twenty48::app {

bool tryToRead(const std::function<void()>& read)
{
    // SQLite reports a failed read of the disk as damage too. Only damage is still there at a second look.
    for (int look = 0; look < 2; ++look) {
        try {
            read();
            return true;
        } catch (const StorageError& error) {
            if (error.kind() != StorageError::Kind::Damaged && error.kind() != StorageError::Kind::Refused)
                throw;
        }
    }
    return false;
}

Sources::~Sources()
{
    m_owned.clear();
    for (const QString& copy : m_copies)
        files::remove(copy);
}

bool Sources::addFile(const QString& path)
{
    const FileHeader header(path);
    const WriteAheadLog log(path);
    if (schema::isNewer(header.formatVersion()) || (header.isEmpty() && log.isEmpty()))
        return false;
    const auto addMendedCopy = [&] {
        m_copies << m_scratch + QString::number(m_copies.size());
        log.foldInto(m_copies.last());
        addFrozen(m_copies.last());
    };
    if (!log.isEmpty())
        addMendedCopy();
    // Alone too, since a log may belong to another file that had this name.
    const bool opens = header.isSound() && addFrozen(path);
    if (!opens && log.isEmpty())
        addMendedCopy();
    return opens;
}

bool Sources::addFrozen(const QString& path)
{
    const auto open = [&](const char* strictness) {
        auto database = std::make_unique<Connection>(path, Connection::Mode::Frozen);
        database->run(strictness);
        schema::readAsCurrent(*database);
        add(*m_owned.emplace_back(std::move(database)));
    };
    // The second lets SQLite read what a cut file still has, and the tables whose definitions are whole.
    return tryToRead([&] { open("PRAGMA writable_schema = OFF"); }) ||
           tryToRead([&] { open("PRAGMA writable_schema = ON"); });
}

} // namespace twenty48::app
