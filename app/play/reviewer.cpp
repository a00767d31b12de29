#include "app/play/reviewer.h"

#include "app/play/background_solve.h"
#include "engine/coach/practice/puzzle.h"
#include "engine/coach/review.h"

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
    if (!m_running && isComplete())
        remember();
    if (m_running || m_report || m_stored->game.moveCount() == 0)
        return;
    m_running = true;
    m_worker.start(std::bind_front(&Reviewer::work, this, verdicts()));
    emit changed();
}

void Reviewer::work(std::vector<coach::GradedMove> graded, const std::stop_token& stop, const Worker::Report& report)
{
    const Game& game = m_stored->game;
    if (graded.size() < game.moveCount()) {
        const Board start = game.positionAt(graded.size()).board;
        report([this] { showSolve(0); });
        if (!m_coach.prepare(start, game.rules(), reportEachPercent(report, [this](double done) { showSolve(done); }),
                             stop))
            return;
        report([this] { showSolve(std::nullopt); });

        const auto progress = [&](std::span<const coach::GradedMove> batch) {
            graded.insert(graded.end(), batch.begin(), batch.end());
            report([this, more = std::vector(batch.begin(), batch.end())] {
                m_review.verdicts.insert(m_review.verdicts.end(), more.begin(), more.end());
                m_review.whole = false;
                emit changed();
            });
        };
        coach::review(m_coach, game.rules(), start, game.playedTurns().subspan(graded.size()), progress, stop);
    }
    if (stop.stop_requested())
        return;
    report([this, made = std::make_shared<const coach::Report>(coach::reportOn(m_coach, game, graded, stop))] {
        m_report = made;
        cancel();
    });
}

void Reviewer::setClaimed(bool claimed)
{
    m_reviews.habits().setClaimed(m_stored->id, claimed);
    if (claimed && isComplete() && canBeTrusted())
        rememberWhole();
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

bool Reviewer::canBeTrusted() const
{
    // Grades from the fallback would outlive the repair of the weights.
    const coach::WeightsState weights = m_coach.weightsStateFor(m_stored->game.rules());
    return weights != coach::WeightsState::Missing && weights != coach::WeightsState::Damaged;
}

void Reviewer::remember()
{
    if (verdicts().empty() || !canBeTrusted())
        return;
    if (!isComplete())
        m_reviews.saveSoFar(*m_stored, verdicts());
    else if (!m_review.whole)
        rememberWhole();
    if (!m_report)
        return;
    const std::optional<coach::GameHabits> known = m_reviews.habits().of(m_stored->id);
    if (known != m_report->toKeep())
        m_reviews.habits().save(m_stored->id, m_report->toKeep());
}

void Reviewer::rememberWhole()
{
    m_review.whole = true;
    std::vector<DrillCard> cards;
    if (const Game& game = m_stored->game; m_stored->ranked || isClaimed()) {
        for (const std::size_t move : coach::puzzleMovesOf(game, verdicts()))
            cards.push_back({m_stored->id, move, game.rules(), game.positionAt(move).board, verdicts()[move]});
    }
    m_reviews.saveWhole(*m_stored, verdicts(), coach::summarise(verdicts()).tellingAccuracy(), cards);
}

} // namespace twenty48::app
