#include "app/desktop/background_reviews.h"

namespace twenty48::app {

BackgroundReviews::BackgroundReviews(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach,
                                     const ui::Navigator& pages)
    : m_pages(pages), m_queue(games, reviews, coach)
{
    connect(&pages, &ui::Navigator::pageChanged, this, [this] { setYielding(false); });
    connect(&m_queue, &ReviewRenewer::advanced, this, [this] {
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

void BackgroundReviews::runWhileShowing(const ui::Page* page, std::function<void()> refresh)
{
    m_refreshers[page] = std::move(refresh);
    connect(page, &QObject::destroyed, this, [this, page] { m_refreshers.erase(page); });
}

void BackgroundReviews::setYielding(bool yields)
{
    if (!yields && m_refreshers.contains(&m_pages.current()))
        m_queue.resume();
    else
        m_queue.pause();
}

} // namespace twenty48::app
