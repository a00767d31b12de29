#include "app/storage/library.h"

#include "app/storage/sql/database.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/salvage.h"
#include "app/storage/sql/schema.h"

#include <QDir>

namespace twenty48::app {
namespace {

Status statusIn(Connection& database)
{
    Status status;
    for (const GameRow& row :
         gameTable::select(database, "id = ? AND NOT deleted", {integer(gameTable::current(database))}))
        status.current = gameTable::load(database, row);
    status.bests = gameTable::bests(database, status.current ? status.current->game.rules() : Rules());
    status.games = gameTable::count(database);
    return status;
}

} // namespace

QString databasePath(const QString& dataFolder)
{
    return QDir::cleanPath(QDir(dataFolder).absoluteFilePath("twenty48.db"));
}

Library::Library(const QString& dataFolder)
    : m_database(std::make_unique<Database>(databasePath(dataFolder))),
      games(*m_database),
      reviews(*m_database),
      notes(*m_database),
      settings(*m_database)
{
    connect(m_database.get(), &Database::healthChanged, this, &Library::healthChanged);
}

Library::~Library() = default;

const Health& Library::health() const
{
    return m_database->health();
}

void Library::noteNewsRead()
{
    m_database->noteNewsRead();
}

bool Library::flush()
{
    return m_database->flush();
}

void Library::sync()
{
    m_database->sync();
}

bool Library::holdsPlayedGames() const
{
    return m_database->hasUnsavedMoves();
}

bool Library::close()
{
    return m_database->close();
}

Status readStatus(const QString& databaseFile)
{
    if (files::sizeOf(databaseFile) == 0) {
        if (files::exists(databaseFile) && files::hasLog(databaseFile)) // SQLite would delete the log.
            throw StorageError(StorageError::Kind::Damaged, "file is not a database");
        return {};
    }
    try {
        Connection database(databaseFile, Connection::Mode::ReadOnly, Connection::longWait);
        Status status;
        // One snapshot, since the window may commit a move between two queries.
        database.transact([&] {
            status =
                schema::formatOf(database) == schema::format ? statusIn(database) : statusIn(*copyToMemory(database));
        });
        return status;
    } catch (const StorageError& error) {
        if (error.mayBeDamage() || error.kind() == StorageError::Kind::Newer)
            throw;
        return statusIn(*copyToMemory(databaseFile)); // The folder is locked, read-only or full.
    }
}

} // namespace twenty48::app
