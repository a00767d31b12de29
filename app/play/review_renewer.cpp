#include "app/play/review_renewer.h"

namespace twenty48::app {

ReviewRenewer::ReviewRenewer(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach)
    : m_games(games), m_reviews(reviews), m_coach(coach)
{
    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, &ReviewRenewer::takeNext);
}

void ReviewRenewer::resume()
{
    if (isBusy())
        return;
    m_waiting = m_reviews.outdatedGames();
    std::erase_if(m_waiting, [this](GameId id) { return m_tried.contains(id); });
    if (!m_waiting.empty())
        m_next.start();
}

void ReviewRenewer::pause()
{
    m_next.stop();
    m_waiting.clear();
    m_reviewer.reset();
}

void ReviewRenewer::takeNext()
{
    if (m_reviewer && m_reviewer->isComplete())
        m_tried.insert(m_current);
    m_reviewer.reset();
    GameSnapshot stored;
    while (!m_waiting.empty() && (!stored || stored->deleted)) {
        m_current = m_waiting.front();
        m_waiting.erase(m_waiting.begin());
        stored = m_games.load(m_current);
    }
    if (stored && !stored->deleted) {
        m_reviewer.emplace(m_reviews, m_coach, stored);
        const auto moveOnIfStopped = [this] {
            if (!m_reviewer->isRunning())
                m_next.start();
        };
        connect(&*m_reviewer, &Reviewer::changed, this, moveOnIfStopped);
        connect(&*m_reviewer, &Reviewer::failed, this, [this](const Failure& failure) {
            m_waiting.clear();
            emit failed(failure);
        });
        m_reviewer->run();
        moveOnIfStopped();
    }
    emit advanced();
}

} // namespace twenty48::app
