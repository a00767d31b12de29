#include "app/storage/settings_store.h"

#include "app/storage/sql/database.h"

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
    for (const QVariantList& row :
         m_database.rows("SELECT name, value FROM settings WHERE name NOT IN ('current-game', 'previous-game')"))
        found.insert(row[0].toString(), row[1].toString());
    return found;
}

void SettingsStore::set(const SettingValues& values)
{
    SettingValues changes = values;
    changes.removeIf([this](SettingValues::iterator setting) { return m_values.value(setting.key()) == *setting; });
    if (changes.isEmpty())
        return;
    m_values.insert(changes);
    m_database.write([changes](Connection& database) {
        for (auto setting = changes.cbegin(); setting != changes.cend(); ++setting)
            database.run("INSERT OR REPLACE INTO settings VALUES (?, IFNULL(?, ''))", {setting.key(), setting.value()});
    });
}

} // namespace twenty48::app
