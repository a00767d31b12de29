#include "app/play/review_renewer.h"

namespace twenty48::app {
namespace {

/// A longer game would keep the processor busy for minutes, which the player should ask for.
constexpr std::size_t mostMovesUnasked = 50'000;

bool isReviewedUnasked(const GameSummary& game)
{
    return game.over && game.moves > 0 && game.moves <= mostMovesUnasked && !game.isCoachs();
}

} // namespace

ReviewRenewer::ReviewRenewer(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach)
    : m_games(games), m_reviews(reviews), m_coach(coach)
{
    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, &ReviewRenewer::takeNext);
}

void ReviewRenewer::resume()
{
    constexpr int latestGames = 2 * coach::Progress::recentGames;
    m_waiting.clear();
    for (const GameSummary& game : m_games.lastFinished(latestGames)) {
        if (isReviewedUnasked(game) && lacksReport(game))
            m_waiting.push_back(game.id);
    }
    std::ranges::copy(m_reviews.outdatedGames(), std::back_inserter(m_waiting));
    std::erase_if(m_waiting, [this](GameId id) { return m_tried.contains(id); });
    if (!m_reviewer && !m_waiting.empty())
        m_next.start();
}

bool ReviewRenewer::review(const GameSummary& finished)
{
    if (!isReviewedUnasked(finished))
        return false;
    m_tried.erase(finished.id); // After an undo, it may have ended anew.
    std::erase(m_waiting, finished.id);
    m_waiting.insert(m_waiting.begin(), finished.id);
    if (!m_reviewer)
        m_next.start();
    return true;
}

bool ReviewRenewer::lacksReport(const GameSummary& game) const
{
    const std::optional<coach::GameHabits> known = m_reviews.habits().of(game.id);
    return !known || known->tally.moves != game.moves;
}

void ReviewRenewer::pause()
{
    m_next.stop();
    m_waiting.clear();
    m_reviewer.reset();
}

void ReviewRenewer::stopSolving()
{
    if (m_reviewer && m_reviewer->solveProgress())
        pause();
}

void ReviewRenewer::takeNext()
{
    if (m_reviewer && m_reviewer->report())
        m_tried.insert(m_current);
    m_reviewer.reset();
    GameSnapshot stored;
    while (!m_waiting.empty() && (!stored || stored->deleted)) {
        m_current = m_waiting.front();
        m_waiting.erase(m_waiting.begin());
        stored = m_games.load(m_current);
        if (stored && stored->game.moveCount() > mostMovesUnasked) {
            m_tried.insert(m_current);
            stored.reset();
        }
    }
    if (stored && !stored->deleted) {
        m_reviewer.emplace(m_reviews, m_coach, stored);
        const auto moveOnIfStopped = [this, game = stored->summary()] {
            if (m_reviewer->isRunning())
                return;
            m_next.start();
            if (m_reviewer->report())
                emit reported(game, m_reviewer->report());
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
