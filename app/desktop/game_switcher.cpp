#include "app/desktop/game_switcher.h"

namespace twenty48::app {

GameSwitcher::GameSwitcher(Session& session, ui::Navigator& pages, ui::Messages& messages)
    : m_session(session), m_pages(pages), m_messages(messages)
{
    connect(&session, &Session::gameSwitched, this, &GameSwitcher::offerWayBack);
    connect(&session, &Session::changed, this, [this] { m_wasOver = m_session.game().isOver(); });
    connect(&session, &Session::seedRepeated, this,
            [this] { m_messages.show({tr("You have seen these tiles before, so this game counts as assisted.")}); });
    connect(&session, &Session::resultStood, this,
            [this] { m_messages.show({tr("Your result stands. From here on it is practice.")}); });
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

std::vector<ui::Message::Choice> GameSwitcher::waysBack()
{
    if (!m_session.previous() || m_session.current().begun)
        return {};
    return {{tr("Back to it"), [this] { goBack(); }}};
}

void GameSwitcher::offerWayBack()
{
    if (const std::vector<ui::Message::Choice> ways = waysBack(); !ways.empty() && !m_wasOver)
        m_messages.show({tr("Your last game is kept."), ways});
    else
        m_messages.hide();
}

} // namespace twenty48::app
