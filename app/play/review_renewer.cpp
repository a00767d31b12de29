#include "app/play/review_renewer.h"

#include "app/storage/review_table.h"

namespace twenty48::app {

ReviewRenewer::ReviewRenewer(Library& library, const coach::Coach& coach) : m_library(library), m_coach(coach)
{
    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, &ReviewRenewer::takeNext);
}

void ReviewRenewer::resume()
{
    if (isBusy())
        return;
    m_library.read([&](Connection& database) { m_waiting = reviewTable::outdatedGames(database); });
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
    SharedGame stored;
    while (!m_waiting.empty() && (!stored || stored->deleted)) {
        m_current = m_waiting.front();
        m_waiting.erase(m_waiting.begin());
        stored = m_library.load(m_current);
    }
    if (stored && !stored->deleted) {
        m_reviewer.emplace(m_library, m_coach, stored);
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
