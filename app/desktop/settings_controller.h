#pragma once

#include "app/desktop/services.h"
#include "ui/settings/preferences_page.h"

namespace twenty48::app {

/// Opens the preferences, the shortcuts and the help pages.
class SettingsController : public QObject {
public:
    SettingsController(const Services& app, const QString& dataFolder);

    ui::PreferencesPage& openPreferences();

private:
    const Services& m_app;
};

} // namespace twenty48::app
