#include "app/desktop/settings_controller.h"

#include "ui/settings/colours_page.h"
#include "ui/settings/shortcuts_page.h"
#include "ui/shell/help_pages.h"

namespace twenty48::app {

SettingsController::SettingsController(const Services& app, const QString& dataFolder) : m_app(app)
{
    app.actions.on(ui::Command::Preferences, this, [this] { openPreferences(); });
    app.actions.on(ui::Command::Shortcuts, this, [this] { m_app.pages.open(new ui::ShortcutsPage(m_app.settings)); });
    app.actions.on(ui::Command::HowToPlay, this,
                   [this] { m_app.pages.open(new ui::HowToPlayPage(m_app.settings, m_app.actions)); });
    app.actions.on(ui::Command::About, this, [this, dataFolder] { m_app.pages.open(new ui::AboutPage(dataFolder)); });
}

ui::PreferencesPage& SettingsController::openPreferences()
{
    auto* page = new ui::PreferencesPage(m_app.settings);
    connect(page, &ui::PreferencesPage::keysRequested, m_app.actions[ui::Command::Shortcuts], &QAction::trigger);
    connect(page, &ui::PreferencesPage::coloursRequested, this,
            [this] { m_app.pages.open(new ui::ColoursPage(m_app.settings)); });
    m_app.pages.open(page);
    return *page;
}

} // namespace twenty48::app
