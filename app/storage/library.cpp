#include "app/storage/library.h"

#include "app/storage/sql/database.h"

#include <QDir>

namespace twenty48::app {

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

} // namespace twenty48::app
