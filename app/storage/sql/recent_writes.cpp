#include "app/storage/sql/recent_writes.h"

#include "app/storage/sql/files.h"
#include "app/storage/sql/merge.h"
#include "app/storage/sql/schema.h"
#include "app/storage/sql/sources.h"
#include "app/storage/sql/strays.h"

namespace twenty48::app {

Connection& RecentWrites::connection()
{
    if (!m_memory) {
        auto memory = std::make_unique<Connection>(QString(), Connection::Mode::InMemory);
        schema::create(*memory);
        m_memory = std::move(memory);
    }
    return *m_memory;
}

bool RecentWrites::hasPlaySince(Revision revision)
{
    return m_memory &&
           m_memory->value("SELECT EXISTS (SELECT 1 FROM games WHERE touched AND revision > ?)", {integer(revision)})
               .toBool();
}

bool RecentWrites::isLarge()
{
    constexpr int mostPages = 128; // Half a megabyte.
    return m_memory &&
           m_memory->value("PRAGMA page_count").toInt() - m_memory->value("PRAGMA freelist_count").toInt() > mostPages;
}

void RecentWrites::forgetUpTo(Revision revision)
{
    if (!m_memory)
        return;
    m_memory->transact([&] {
        m_memory->run("DELETE FROM games WHERE revision <= ? AND revision < (SELECT MAX(revision) FROM games)",
                      {integer(revision)});
        m_memory->run("DELETE FROM chunks WHERE game NOT IN (SELECT id FROM games)");
        m_memory->run("DELETE FROM reviews WHERE revision <= ?", {integer(revision)});
    });
}

void RecentWrites::takeInUnsaved(const QString& databaseFile)
{
    for (const QString& copy : strays::findUnsaved(databaseFile)) {
        Sources sources(copy + ".scratch");
        const bool isWhole = sources.addFile(copy);
        merge(connection(), sources.all());
        if (isWhole)
            m_copies << copy;
    }
}

void RecentWrites::putInRefuge(const QString& databaseFile)
{
    const QString copy = strays::writeUnsaved(connection(), databaseFile);
    for (const QString& earlier : std::exchange(m_copies, {copy}))
        files::remove(earlier);
}

} // namespace twenty48::app
