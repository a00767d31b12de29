#include "app/desktop/history_presenter.h"

namespace twenty48::app {

HistoryPresenter::HistoryPresenter(Session& session, const GameStore& games, GameSwitcher& switcher,
                                   ReviewPresenter& reviews, RenewalPresenter& renewal, ExportPresenter& exports,
                                   const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages,
                                   ui::Messages& messages)
    : m_session(session),
      m_games(games),
      m_switcher(switcher),
      m_reviews(reviews),
      m_renewal(renewal),
      m_exports(exports),
      m_settings(settings),
      m_actions(actions),
      m_pages(pages),
      m_messages(messages)
{
    actions.on(ui::Command::History, this, [this] { open(); });
}

void HistoryPresenter::open()
{
    m_page = new ui::HistoryPage(m_settings);
    connect(m_page, &ui::Page::entered, this, &HistoryPresenter::listGames);
    connect(m_page, &ui::HistoryPage::requested, this, &HistoryPresenter::act);
    connect(m_page, &ui::HistoryPage::undeleteRequested, this, &HistoryPresenter::undelete);
    connect(m_page, &ui::HistoryPage::statisticsRequested, m_actions[ui::Command::Statistics], &QAction::trigger);
    m_renewal.renewFor(m_page, [this] { m_page->updateGames(m_games.list()); });
    m_pages.open(m_page);
}

void HistoryPresenter::listGames()
{
    if (m_page)
        m_page->showGames(m_games.list());
}

void HistoryPresenter::act(ui::HistoryPage::Request request, GameId id)
{
    const GameSnapshot stored = m_games.load(id);
    if (!stored) {
        m_messages.showError(tr("This game cannot be read just now."));
        return;
    }
    using Request = ui::HistoryPage::Request;
    switch (request) {
    case Request::Resume:
        return m_switcher.resume(id);
    case Request::Replay:
        return m_reviews.replay(stored);
    case Request::Review:
        return m_reviews.review(stored);
    case Request::Analyse:
        emit analysisRequested(stored);
        return;
    case Request::Export:
        return m_exports.askToSave(stored);
    case Request::Delete:
        m_session.remove(id);
        listGames();
        return offerToUndelete();
    }
}

void HistoryPresenter::undelete()
{
    if (m_session.deletedCount() == 0)
        return;
    m_session.undelete();
    listGames();
    offerToUndelete();
}

void HistoryPresenter::offerToUndelete()
{
    if (m_session.deletedCount() == 0)
        return m_messages.hide();
    m_messages.show({.text = tr("%Ln game(s) deleted.", nullptr, static_cast<int>(m_session.deletedCount())),
                     .choices = {{infoOf(ui::Command::Undo).label(), [this] { undelete(); }}},
                     .closable = true});
}

} // namespace twenty48::app
