#pragma once

#include "ui/settings/preferences_page.h"
#include "ui/shell/actions.h"
#include "ui/shell/navigator.h"

namespace twenty48::app {

/// Opens the preferences, the shortcuts and the help pages.
class SettingsPresenter : public QObject {
public:
    SettingsPresenter(ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages,
                      const QString& dataFolder);

    ui::PreferencesPage& openPreferences();

private:
    ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
};

} // namespace twenty48::app
