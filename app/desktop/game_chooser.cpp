#include "app/desktop/game_chooser.h"

#include "app/common/today.h"
#include "ui/play/menus.h"
#include "ui/play/rules_page.h"

namespace twenty48::app {

GameChooser::GameChooser(const Session& session, const GameStore& games, GameSwitcher& switcher,
                         const ui::Actions& actions, ui::Navigator& pages, const ui::PlayBar& bar)
    : m_session(session), m_games(games), m_switcher(switcher), m_actions(actions), m_pages(pages)
{
    actions.on(ui::Command::NewGame, this, [this] { m_switcher.newGame(); });
    actions.on(ui::Command::Daily, this, [this] { m_switcher.start(Setup::daily(today())); });
    actions.on(ui::Command::PreviousGame, this, [this] { m_switcher.goBack(); });
    actions.on(ui::Command::CustomRules, this, [this] { showCustomRules(); });
    connect(&bar, &ui::PlayBar::chooserRequested, this, &GameChooser::showMenu);
}

void GameChooser::showMenu(QWidget* button)
{
    const ui::GameMenu::State state{m_session.current().summary(),
                                    [this](const Rules& rules) { return m_games.bests(rules).unaided; },
                                    dailyStreak(m_games.dailies(), today())};
    auto* menu = new ui::GameMenu(m_actions, state, button);
    connect(menu, &ui::GameMenu::chosen, &m_switcher, &GameSwitcher::continueOrStart);
    menu->popUp();
}

void GameChooser::showCustomRules()
{
    const Setup& setup = m_session.game().setup();
    auto* page = new ui::RulesPage(setup.rules, setup.strict);
    connect(page, &ui::RulesPage::chosen, &m_switcher, &GameSwitcher::continueOrStart);
    m_pages.open(page);
}

} // namespace twenty48::app
