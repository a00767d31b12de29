#include "app/desktop/game_chooser.h"

#include "ui/analysis/editor_page.h"
#include "ui/play/rules_page.h"
#include "ui/shell/menus.h"

namespace twenty48::app {

using ui::Command;

GameChooser::GameChooser(const Parts& parts) : m_parts(parts)
{
    parts.on(Command::NewGame, this, [this] {
        m_parts.window.showPlayPage();
        m_parts.session.newGame();
    });
    parts.on(Command::Daily, this, [this] {
        m_parts.window.showPlayPage();
        m_parts.session.start(Setup::daily(Parts::today()));
    });
    parts.on(Command::PreviousGame, this, [this] { goBack(); });
    parts.on(Command::CustomRules, this, [this] { showCustomRules(); });
    parts.on(Command::SetUpPosition, this, [this] { showEditor(); });
    connect(&parts.window.playPage().bar(), &ui::PlayBar::chooserRequested, this, &GameChooser::showMenu);
    connect(&parts.session, &Session::gameSwitched, this, &GameChooser::onGameSwitched);
}

void GameChooser::showMenu(QWidget* button)
{
    const ui::GameMenu::State state{m_parts.session.current()->summary(),
                                    [this](const Rules& rules) { return m_parts.library.bests(rules).unaided; },
                                    m_parts.dailyStreak()};
    auto* menu = new ui::GameMenu(m_parts.window.commands(), state, button);
    connect(menu, &ui::GameMenu::chosen, this, &GameChooser::choose);
    menu->popUp();
}

void GameChooser::showCustomRules()
{
    const Setup& setup = m_parts.session.game().setup();
    connect(m_parts.window.openPage<ui::RulesPage>(setup.rules, setup.strict), &ui::RulesPage::chosen, this,
            &GameChooser::choose);
}

void GameChooser::showEditor()
{
    auto* page = m_parts.window.openPage<ui::EditorPage>(m_parts.settings);
    page->showBoard(m_parts.session.game().board());
    connect(page, &ui::EditorPage::pasteRequested, m_parts.window.action(Command::Paste), &QAction::trigger);
    connect(page, &ui::EditorPage::practiceRequested, this, [this](const Board& board) {
        const Rules& current = m_parts.session.game().rules();
        const Rules rules = current.size == board.size() ? current : Rules::classic(board.size());
        m_parts.window.showPlayPage();
        m_parts.session.start(Setup::typed(board, rules, randomSeed()));
    });
}

void GameChooser::choose(const Rules& rules, bool strict)
{
    m_parts.window.showPlayPage();
    m_parts.session.continueOrStart(rules, strict);
}

void GameChooser::goBack()
{
    m_parts.window.showPlayPage();
    if (const std::optional<GameId> previous = m_parts.session.previous())
        m_parts.session.resume(*previous);
}

void GameChooser::onGameSwitched()
{
    if (m_parts.session.previous() && !m_parts.session.current()->touched)
        m_parts.window.showMessage({tr("Your last game is kept."), {{tr("Back to it"), [this] { goBack(); }}}});
    else
        m_parts.window.hideMessage();
}

} // namespace twenty48::app
