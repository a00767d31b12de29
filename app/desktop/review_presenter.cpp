#include "app/desktop/review_presenter.h"

#include "app/desktop/coach_failure.h"

namespace twenty48::app {

ReviewPresenter::ReviewPresenter(Session& session, ReviewStore& reviews, const coach::Coach& coach, Advisor& advisor,
                                 GameSwitcher& switcher, const ui::Settings& settings, const ui::Actions& actions,
                                 ui::Navigator& pages, ui::Messages& messages)
    : m_session(session),
      m_reviews(reviews),
      m_coach(coach),
      m_advisor(advisor),
      m_switcher(switcher),
      m_settings(settings),
      m_pages(pages),
      m_messages(messages)
{
    actions.on(ui::Command::Review, this, [this] { review(m_session.snapshot()); });
}

Replay& ReviewPresenter::open(const GameSnapshot& stored)
{
    auto* page = new ui::ReplayPage(m_settings);
    m_pages.open(page);
    auto* opened = new Replay(m_session, m_reviews, m_coach, m_advisor, stored, page);
    connect(opened, &Replay::playOnRequested, &m_switcher, &GameSwitcher::branch);
    connect(opened, &Replay::failed, this, [this](const Failure& failure) { showCoachFailure(m_messages, failure); });
    return *opened;
}

} // namespace twenty48::app
