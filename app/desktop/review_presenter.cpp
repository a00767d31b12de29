#include "app/desktop/review_presenter.h"

#include "app/desktop/coach_failure.h"
#include "app/desktop/retry.h"
#include "app/play/own_games.h"

namespace twenty48::app {

ReviewPresenter::ReviewPresenter(Session& session, const GameStore& games, ReviewStore& reviews,
                                 const coach::Coach& coach, Advisor& advisor, GameSwitcher& switcher,
                                 const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages,
                                 ui::Messages& messages)
    : m_session(session),
      m_games(games),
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
    auto* opened = new Replay(m_session, m_reviews, m_coach, m_advisor, stored, gameBefore(*stored), page);
    connect(&page->panel().report(), &ui::ReportView::practiceRequested, this, &ReviewPresenter::practiceRequested);
    connect(&page->panel().report(), &ui::ReportView::lessonRequested, this, &ReviewPresenter::lessonRequested);
    connect(page, &ui::ReplayPage::retryRequested, this, [this, stored, page] { retry(stored, page->position()); });
    connect(page, &ui::ReplayPage::analysisRequested, this,
            [this, stored, page] { emit analysisRequested(stored, page->position(), {}); });
    connect(opened, &Replay::playOnRequested, &m_switcher, &GameSwitcher::branch);
    connect(opened, &Replay::failed, this, [this](const Failure& failure) { showCoachFailure(m_messages, failure); });
    return *opened;
}

void ReviewPresenter::retry(const GameSnapshot& stored, std::size_t move)
{
    const Game& game = stored->game;
    const Setup setup = Setup::typed(game.positionAt(move).board, game.rules(), randomSeed());
    auto* page = new ui::RetryPage(m_settings, setup, move, game.turns()[move].direction);
    connect(new Retry(m_session, m_coach, game.rules(), page), &Retry::failed, this,
            [this](const Failure& failure) { showCoachFailure(m_messages, failure); });
    connect(page, &ui::RetryPage::analysisRequested, this,
            [this, stored, move](std::span<const Turn> line) { emit analysisRequested(stored, move, line); });
    m_pages.open(page);
}

std::optional<coach::HabitTally> ReviewPresenter::gameBefore(const StoredGame& stored) const
{
    const std::optional<coach::GameHabits> known = habitsOfGameBefore(stored.summary(), m_games, m_reviews.habits());
    return known ? std::optional(known->tally) : std::nullopt;
}

} // namespace twenty48::app
