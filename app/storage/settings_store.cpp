#include "app/storage/settings_store.h"

#include "app/storage/sql/database.h"
#include "app/storage/sql/settings_table.h"

namespace twenty48::app {

SettingsStore::SettingsStore(Database& database) : m_database(database), m_values(load())
{
    connect(&database, &Database::reloaded, this, [this] {
        if (const SettingValues before = std::exchange(m_values, load()); before != m_values)
            emit reloaded();
    });
}

SettingValues SettingsStore::load() const
{
    SettingValues found;
    m_database.read([&](Connection& database) {
        database.run("SELECT name, value FROM settings WHERE name NOT IN (?, ?)",
                     {QString(settingsTable::currentGameName), QString(settingsTable::previousGameName)},
                     [&](const Connection::Values& row) { found.insert(row[0].toString(), row[1].toString()); });
    });
    return found;
}

void SettingsStore::set(const SettingValues& values)
{
    SettingValues changes = values;
    changes.removeIf([this](SettingValues::iterator setting) { return m_values.value(setting.key()) == *setting; });
    if (changes.isEmpty())
        return;
    m_values.insert(changes);
    m_database.write([&](Connection& database, Revision revision) {
        for (auto setting = changes.cbegin(); setting != changes.cend(); ++setting)
            settingsTable::save(database, setting.key(), setting.value(), revision);
    });
}

} // namespace twenty48::app
