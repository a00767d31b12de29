#include "app/desktop/editor_presenter.h"

#include "ui/analysis/editor_page.h"

namespace twenty48::app {

EditorPresenter::EditorPresenter(const Session& session, GameSwitcher& switcher, const ui::Settings& settings,
                                 const ui::Actions& actions, ui::Navigator& pages)
    : m_session(session), m_switcher(switcher), m_settings(settings), m_actions(actions), m_pages(pages)
{
    actions.on(ui::Command::SetUpPosition, this, [this] { open(); });
}

void EditorPresenter::open()
{
    auto* page = new ui::EditorPage(m_settings);
    connect(page, &ui::EditorPage::pasteRequested, m_actions[ui::Command::Paste], &QAction::trigger);
    connect(page, &ui::EditorPage::practiceRequested, this, [this](const Board& board) {
        const Rules& current = m_session.game().rules();
        m_switcher.practise(board, current.size == board.size() ? current : Rules::classic(board.size()));
    });
    m_pages.open(page);
    const Game& game = m_session.game();
    // A few changed tiles would get a strict game's board past the rule on help.
    page->showBoard(game.setup().strict && !game.isOver() ? Board(game.board().size()) : game.board());
}

} // namespace twenty48::app
