#include "app/desktop/replay.h"

namespace twenty48::app {

Replay::Replay(Session& session, ReviewStore& reviews, const coach::Coach& coach, Advisor& advisor, GameSnapshot stored,
               ui::ReplayPage* page)
    : QObject(page),
      m_session(session),
      m_advisor(advisor),
      m_page(*page),
      m_stored(std::move(stored)),
      m_reviewer(reviews, coach, m_stored)
{
    page->showGame({m_stored, &m_stored->game}, m_stored->bookmarks);
    showReview();

    // Each update copies and charts every verdict so far, so a long game gets fewer of them.
    m_nextUpdate.setSingleShot(true);
    m_nextUpdate.setInterval(60 + static_cast<int>(m_stored->game.moveCount() / 1000));
    m_nextUpdate.callOnTimeout(this, &Replay::showReview);
    connect(&m_reviewer, &Reviewer::changed, this, [this] {
        if (!m_reviewer.isRunning()) {
            showReview();
            m_advisor.reportWeights(m_stored->game.rules());
        } else if (!m_nextUpdate.isActive()) {
            m_nextUpdate.start();
        }
    });

    connect(&m_reviewer, &Reviewer::failed, this, &Replay::failed);
    connect(&advisor.solve(), &BackgroundSolve::progressChanged, this, [this] {
        if (m_reviewer.solveProgress())
            showReview();
    });

    connect(&page->panel(), &ui::ReviewPanel::startRequested, this, &Replay::review);
    connect(&page->panel(), &ui::ReviewPanel::cancelRequested, &m_reviewer, &Reviewer::cancel);
    connect(&page->panel(), &ui::ReviewPanel::playOnRequested, this,
            [this] { emit playOnRequested(m_stored->game, m_page.position()); });
    connect(page, &ui::ReplayPage::bookmarksChanged, this,
            [this](const std::set<std::size_t>& bookmarks) { m_session.setBookmarks(m_stored->id, bookmarks); });
}

void Replay::review()
{
    if (!mayReview() || !m_session.admitCoach(*m_stored))
        return;
    m_page.leadWithTurningPoint();
    m_reviewer.run();
    showReview();
}

void Replay::showReview()
{
    m_nextUpdate.stop();
    // The solve that the review waits for may be one that a hint began.
    std::optional<double> solved = m_reviewer.solveProgress();
    if (solved)
        solved = std::max(solved, m_advisor.solve().progressFor(m_stored->game.rules()));
    m_page.showReview({.verdicts = m_reviewer.verdicts(),
                       .moveCount = m_stored->game.moveCount(),
                       .running = m_reviewer.isRunning(),
                       .allowed = mayReview(),
                       .gameOver = m_stored->game.isOver(),
                       .solved = solved});
}

} // namespace twenty48::app
