#include "app/play/reviewer.h"

#include "app/play/card_choice.h"
#include "app/play/solve_progress.h"

namespace twenty48::app {

Reviewer::Reviewer(ReviewStore& reviews, const coach::Coach& coach, GameSnapshot stored)
    : m_reviews(reviews), m_coach(coach), m_stored(std::move(stored)), m_review(reviews.load(*m_stored))
{
    connect(&m_worker, &Worker::failed, this, [this](const Failure& failure) {
        cancel();
        emit failed(failure);
    });
}

Reviewer::~Reviewer()
{
    disconnect();
    cancel();
}

void Reviewer::run()
{
    // A review that was cut short may be whole after an undo.
    if (!m_running && isComplete() && (!m_review.whole || !m_review.outdatedCards.empty()))
        remember();
    if (m_running || isComplete())
        return;
    m_running = true;
    m_worker.start([this, graded = verdicts().size()](const std::stop_token& stop, const Worker::Report& report) {
        const Rules& rules = m_stored->game.rules();
        const Board start = m_stored->game.positionAt(graded).board;
        report([this] { showSolve(0); });
        if (!m_coach.prepare(start, rules, reportEachPercent(report, [this](double done) { showSolve(done); }), stop))
            return;
        report([this] { showSolve(std::nullopt); });

        const auto progress = [&](std::span<const coach::Verdict> batch) {
            report([this, more = std::vector(batch.begin(), batch.end())] {
                m_review.verdicts.insert(m_review.verdicts.end(), more.begin(), more.end());
                emit changed();
            });
        };
        coach::review(m_coach, rules, start, m_stored->game.playedTurns().subspan(graded), progress, stop);
        report([this] { cancel(); });
    });
    emit changed();
}

void Reviewer::cancel()
{
    if (!std::exchange(m_running, false))
        return;
    m_worker.cancel();
    m_solved.reset();
    remember();
    emit changed();
}

void Reviewer::showSolve(std::optional<double> done)
{
    m_solved = done;
    emit changed();
}

void Reviewer::remember()
{
    // Grades from the fallback would outlive the repair of the weights.
    const coach::WeightsState weights = m_coach.weightsStateFor(m_stored->game.rules());
    if (verdicts().empty() || weights == coach::WeightsState::Missing || weights == coach::WeightsState::Damaged)
        return;
    m_review.whole = isComplete();
    if (!m_review.whole)
        return m_reviews.saveSoFar(*m_stored, verdicts());
    const std::set<std::size_t> drilled = std::exchange(m_review.outdatedCards, {});
    const coach::Ending ending = m_stored->game.isOver() ? coach::Ending::Lost : coach::Ending::Open;
    m_reviews.saveWhole(*m_stored, verdicts(), coach::summarise(verdicts(), ending).accuracy,
                        m_stored->ranked ? cardsFrom(*m_stored, verdicts(), drilled) : std::vector<DrillCard>());
}

} // namespace twenty48::app
