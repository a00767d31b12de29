#include "app/desktop/replay.h"

namespace twenty48::app {

Replay::Replay(Session& session, ReviewStore& reviews, const coach::Coach& coach, Advisor& advisor, GameSnapshot stored,
               const std::optional<coach::HabitTally>& lastGame, ui::ReplayPage* page)
    : QObject(page),
      m_session(session),
      m_advisor(advisor),
      m_page(*page),
      m_stored(std::move(stored)),
      m_reviewer(reviews, coach, m_stored),
      m_lastGame(lastGame)
{
    m_trialDelay.setSingleShot(true);
    m_trialDelay.setInterval(300);
    m_trialDelay.callOnTimeout(this, &Replay::tryMoveInView);
    connect(page, &ui::ReplayPage::moveShown, this, [this](const std::optional<coach::Verdict>& faulted) {
        m_trials.cancel();
        m_trialDelay.stop();
        if (faulted) {
            m_faulted = *faulted;
            m_trialDelay.start();
        }
    });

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
    connect(&page->panel(), &ui::ReviewPanel::claimChanged, this, [this](bool claimed) {
        m_reviewer.setClaimed(claimed);
        showReview();
    });

    // A report is not stored, but is soon made again from the verdicts.
    if (m_reviewer.isComplete())
        m_reviewer.run();
}

void Replay::tryMoveInView()
{
    m_trials.start([this, faulted = m_faulted, before = m_stored->game.positionAt(m_page.position()).board](
                       const std::stop_token& stop, const Worker::Report& report) {
        const std::optional<coach::Trial> trial =
            coach::tryBoth(m_stored->game.rules(), before, faulted.played, faulted.best, stop);
        if (trial && trial->isClear())
            report([this, trial] { m_page.showTrial(*trial); });
    });
}

void Replay::review()
{
    m_page.leadWithReport(); // Even if there is to be none, since its place says why.
    if (!mayReview() || !m_session.admitCoach(*m_stored))
        return;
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
                       .solved = solved,
                       .report = m_reviewer.report(),
                       .lastGame = m_lastGame,
                       .claimed = m_stored->ranked ? std::nullopt : std::optional(m_reviewer.isClaimed())});
}

} // namespace twenty48::app
