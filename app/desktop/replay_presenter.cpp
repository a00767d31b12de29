#include "app/desktop/replay_presenter.h"

namespace twenty48::app {

ReplayPresenter::ReplayPresenter(const Parts& parts, SharedGame stored, ui::ReplayPage* page)
    : QObject(page),
      m_parts(parts),
      m_page(*page),
      m_stored(std::move(stored)),
      m_game(std::make_shared<const Game>(m_stored->game)),
      m_reviewer(parts.library, parts.coach, m_stored)
{
    page->showGame(m_game, m_stored->bookmarks);
    showReview();

    // Each update copies and charts every verdict so far, so a long game gets fewer of them.
    m_nextUpdate.setSingleShot(true);
    m_nextUpdate.setInterval(60 + static_cast<int>(m_game->moveCount() / 1000));
    m_nextUpdate.callOnTimeout(this, &ReplayPresenter::showReview);
    connect(&m_reviewer, &Reviewer::changed, this, [this] {
        if (!m_reviewer.isRunning()) {
            showReview();
            m_parts.advisor.reportWeights(m_game->rules());
        } else if (!m_nextUpdate.isActive()) {
            m_nextUpdate.start();
        }
    });

    connect(&m_reviewer, &Reviewer::failed, &parts.advisor, &Advisor::failed);
    connect(&parts.advisor.solve(), &BackgroundSolve::progressChanged, this, [this] {
        if (m_reviewer.solveProgress())
            showReview();
    });

    connect(&page->panel(), &ui::ReviewPanel::startRequested, this, &ReplayPresenter::review);
    connect(&page->panel(), &ui::ReviewPanel::cancelRequested, &m_reviewer, &Reviewer::cancel);
    connect(&page->panel(), &ui::ReviewPanel::playOnRequested, this, &ReplayPresenter::playOn);
    connect(page, &ui::ReplayPage::bookmarksChanged, this, [this](const std::set<std::size_t>& bookmarks) {
        m_stored->bookmarks = bookmarks;
        m_parts.library.save(m_stored);
    });
}

void ReplayPresenter::review()
{
    if (!mayReview())
        return;
    m_page.leadWithTurningPoint();
    m_reviewer.run();
    showReview();
}

void ReplayPresenter::showReview()
{
    m_nextUpdate.stop();
    // The solve that the review waits for may be one that a hint began.
    std::optional<double> solved = m_reviewer.solveProgress();
    if (solved)
        solved = std::max(solved, m_parts.advisor.solve().progressFor(m_game->rules()));
    m_page.showReview({.verdicts = m_reviewer.verdicts(),
                       .moveCount = m_game->moveCount(),
                       .running = m_reviewer.isRunning(),
                       .allowed = mayReview(),
                       .gameOver = m_game->isOver(),
                       .solved = solved});
}

void ReplayPresenter::playOn()
{
    m_parts.window.showPlayPage();
    m_parts.session.branch(*m_game, m_page.position());
}

} // namespace twenty48::app
