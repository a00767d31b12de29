#include "app/desktop/game_window.h"

#include "ui/settings/preferences_page.h"
#include "ui/settings/shortcuts_page.h"
#include "ui/shell/help_pages.h"
#include "ui/shell/menus.h"

namespace twenty48::app {

GameWindow::GameWindow(Library& library, Advisor& advisor, Session& session, const coach::Coach& coach,
                       ui::Settings& settings, const QString& dataFolder)
    : main(settings), parts{library, session, advisor, coach, settings, main}
{
    using ui::Command;
    QObject::connect(&main.playPage().bar(), &ui::PlayBar::menuRequested, &main,
                     [this](QWidget* button) { (new ui::MainMenu(main.commands(), button))->popUp(); });
    parts.on(Command::Preferences, &main, [this] {
        QObject::connect(main.openPage<ui::PreferencesPage>(parts.settings), &ui::PreferencesPage::keysRequested,
                         main.action(Command::Shortcuts), &QAction::trigger);
    });
    parts.on(Command::Shortcuts, &main, [this] { main.openPage<ui::ShortcutsPage>(parts.settings); });
    parts.on(Command::HowToPlay, &main, [this] { main.openPage<ui::HowToPlayPage>(parts.settings); });
    parts.on(Command::About, &main, [this, dataFolder] { main.openPage<ui::AboutPage>(dataFolder); });
}

} // namespace twenty48::app
