#include "app/desktop/game_switcher.h"

namespace twenty48::app {

GameSwitcher::GameSwitcher(Session& session, Library& library, ui::Navigator& pages, ui::Messages& messages)
    : m_session(session), m_library(library), m_pages(pages), m_messages(messages)
{
    connect(&session, &Session::gameSwitched, this, &GameSwitcher::offerWayBack);
}

Session& GameSwitcher::atTheBoard()
{
    m_pages.goHome();
    return m_session;
}

void GameSwitcher::goBack()
{
    if (const std::optional<GameId> previous = m_session.previous())
        atTheBoard().resume(*previous);
}

void GameSwitcher::offerWayBack()
{
    if (m_session.previous() && !m_session.current()->touched)
        m_messages.show({tr("Your last game is kept."), {{tr("Back to it"), [this] { goBack(); }}}});
    else
        m_messages.hide();
}

} // namespace twenty48::app
