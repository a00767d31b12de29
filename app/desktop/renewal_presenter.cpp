#include "app/desktop/renewal_presenter.h"

#include "app/desktop/coach_failure.h"

namespace twenty48::app {

RenewalPresenter::RenewalPresenter(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach,
                                   const ui::Navigator& pages, ui::Messages& messages)
    : m_pages(pages), m_renewer(games, reviews, coach)
{
    connect(&pages, &ui::Navigator::pageChanged, this, [this] {
        if (m_refreshers.contains(&m_pages.current()))
            m_renewer.resume();
        else
            m_renewer.pause();
    });
    connect(&m_renewer, &ReviewRenewer::failed, this,
            [&messages](const Failure& failure) { showCoachFailure(messages, failure); });
    connect(&m_renewer, &ReviewRenewer::advanced, this, [this] {
        if (!m_nextRefresh.isActive())
            m_nextRefresh.start();
    });
    m_nextRefresh.setSingleShot(true);
    m_nextRefresh.setInterval(500);
    m_nextRefresh.callOnTimeout(this, [this] {
        if (const auto found = m_refreshers.find(&m_pages.current()); found != m_refreshers.end())
            found->second();
    });
}

void RenewalPresenter::renewFor(const ui::Page* page, std::function<void()> refresh)
{
    m_refreshers[page] = std::move(refresh);
    connect(page, &QObject::destroyed, this, [this, page] { m_refreshers.erase(page); });
}

void RenewalPresenter::setYielding(bool yields)
{
    if (yields)
        m_renewer.pause();
    else if (m_refreshers.contains(&m_pages.current()))
        m_renewer.resume();
}

} // namespace twenty48::app
