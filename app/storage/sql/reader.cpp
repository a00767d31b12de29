#include "app/storage/sql/reader.h"

#include "app/storage/sql/backup.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/schema.h"

namespace twenty48::app {
namespace {

std::unique_ptr<Connection> readable(std::unique_ptr<Connection> database)
{
    if (schema::versionOf(*database) == 0) { // A file with no tables yet reads as one with empty ones.
        database = std::make_unique<Connection>(QString(), Connection::Mode::InMemory);
        schema::create(*database);
    }
    schema::readAsCurrent(*database);
    return database;
}

} // namespace

std::unique_ptr<Connection> openForReading(const QString& path, std::chrono::milliseconds waitForLocks)
{
    try {
        return readable(std::make_unique<Connection>(path, Connection::Mode::ReadOnly, waitForLocks));
    } catch (const StorageError& error) {
        // A frozen connection would miss the moves that are still in a log.
        if (error.kind() == StorageError::Kind::Damaged || files::sizeOf(path + "-wal") > 0 ||
            files::sizeOf(path + "-journal") > 0)
            throw;
    }
    return readable(std::make_unique<Connection>(path, Connection::Mode::Frozen));
}

std::unique_ptr<Connection> openLastKnown(const QString& path)
{
    std::unique_ptr<Connection> newest;
    Revision newestRevision{};
    for (const QString& file : {path, backupPathOf(path)}) {
        try {
            auto database = readable(std::make_unique<Connection>(file, Connection::Mode::Frozen));
            if (const Revision revision = schema::newestRevision(*database); !newest || revision > newestRevision) {
                newest = std::move(database);
                newestRevision = revision;
            }
        } catch (const StorageError&) {
            continue;
        }
    }
    return newest;
}

} // namespace twenty48::app
