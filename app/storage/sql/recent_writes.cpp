#include "app/storage/sql/recent_writes.h"

#include "app/storage/sql/attempt.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/merge.h"
#include "app/storage/sql/schema.h"
#include "app/storage/sql/settings_table.h"
#include "app/storage/sql/sources.h"
#include "app/storage/sql/strays.h"

namespace twenty48::app {

void RecentWrites::keep(SharedGame stored, Revision revision)
{
    m_writtenLast = stored->id;
    m_games[m_writtenLast] = {std::move(stored), revision};
}

Connection& RecentWrites::rows()
{
    if (!m_memory) {
        auto memory = std::make_unique<Connection>(QString(), Connection::Mode::InMemory);
        schema::create(*memory);
        m_memory = std::move(memory);
    }
    return *m_memory;
}

Connection& RecentWrites::whole()
{
    Connection& memory = rows();
    Revision copied = m_copied;
    memory.transact([&] {
        for (const auto& [id, held] : m_games) {
            if (held.revision > m_copied)
                gameTable::save(memory, *held.stored, held.revision);
            copied = std::max(copied, held.revision);
        }
        if (const std::optional<GameId> current = settingsTable::gameNamed(memory, settingsTable::currentGameName))
            gameTable::eraseUnplayed(memory, *current);
    });
    m_copied = copied;
    return memory;
}

bool RecentWrites::hasPlaySince(Revision revision) const
{
    return std::ranges::any_of(
        m_games, [&](const auto& game) { return game.second.stored->touched && game.second.revision > revision; });
}

std::size_t RecentWrites::bytes()
{
    std::size_t total = 0;
    for (const auto& [id, held] : m_games)
        total += id == m_writtenLast ? 0 : sizeof(StoredGame) + held.stored->game.turns().size_bytes();
    if (m_memory) {
        attempt("a query", [&] {
            const auto pragma = [&](const char* sql) { return m_memory->value(sql).toULongLong(); };
            total += (pragma("PRAGMA page_count") - pragma("PRAGMA freelist_count")) * pragma("PRAGMA page_size");
        });
    }
    return total;
}

void RecentWrites::forgetUpTo(Revision revision)
{
    std::erase_if(m_games,
                  [&](const auto& game) { return game.first != m_writtenLast && game.second.revision <= revision; });
    m_copied = {};
    if (!m_memory)
        return;
    m_memory->transact([&] {
        for (const std::string table : {"games", "reviews", "drill_cards", "notes"})
            m_memory->run("DELETE FROM " + table + " WHERE revision <= ?", {integer(revision)});
        m_memory->run("DELETE FROM chunks WHERE game NOT IN (SELECT id FROM games)");
    });
}

void RecentWrites::takeInUnsaved(const QString& databaseFile)
{
    for (const QString& copy : strays::findUnsaved(databaseFile)) {
        Sources sources(copy + ".scratch");
        const bool isWhole = sources.addFile(copy);
        merge(whole(), sources.all());
        if (isWhole)
            m_copies << copy;
    }
}

void RecentWrites::putInRefuge(const QString& databaseFile)
{
    const QString copy = strays::writeUnsaved(whole(), databaseFile);
    for (const QString& earlier : std::exchange(m_copies, {copy}))
        files::remove(earlier);
}

} // namespace twenty48::app
