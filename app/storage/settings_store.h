#pragma once

#include <QMap>
#include <QObject>

namespace twenty48::app {

class Database;

using SettingValues = QMap<QString, QString>;

/// Preferences, and the small things that the window remembers.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    explicit SettingsStore(Database& database);

    const SettingValues& values() const { return m_values; }
    /// Leaves the others as they are. A value that is the same already is not written.
    void set(const SettingValues& values);

signals:
    /// Other values were found, as when a locked database can be read at last.
    void reloaded();

private:
    SettingValues load() const;

    Database& m_database;
    SettingValues m_values;
};

} // namespace twenty48::app
