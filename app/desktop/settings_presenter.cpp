#include "app/desktop/settings_presenter.h"

#include "ui/settings/shortcuts_page.h"
#include "ui/shell/help_pages.h"

namespace twenty48::app {

SettingsPresenter::SettingsPresenter(ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages,
                                     const QString& dataFolder)
    : m_settings(settings), m_actions(actions), m_pages(pages)
{
    actions.on(ui::Command::Preferences, this, [this] { openPreferences(); });
    actions.on(ui::Command::Shortcuts, this, [this] { m_pages.open(new ui::ShortcutsPage(m_settings)); });
    actions.on(ui::Command::HowToPlay, this, [this] { m_pages.open(new ui::HowToPlayPage(m_settings)); });
    actions.on(ui::Command::About, this, [this, dataFolder] { m_pages.open(new ui::AboutPage(dataFolder)); });
}

ui::PreferencesPage& SettingsPresenter::openPreferences()
{
    auto* page = new ui::PreferencesPage(m_settings);
    connect(page, &ui::PreferencesPage::keysRequested, m_actions[ui::Command::Shortcuts], &QAction::trigger);
    m_pages.open(page);
    return *page;
}

} // namespace twenty48::app
