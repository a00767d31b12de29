#include "app/play/reviewer.h"

#include "app/play/background_solve.h"
#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/practice/puzzle.h"
#include "engine/coach/review.h"

namespace twenty48::app {
namespace {

/// A longer game would keep the processor busy for minutes, which the player should ask for.
constexpr std::size_t mostMovesUnasked = 50'000;

bool isReviewedUnasked(const GameSummary& game)
{
    return game.over && game.moves > 0 && game.moves <= mostMovesUnasked && !game.isCoachs();
}

} // namespace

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

void Reviewer::run(LongSolve longSolve)
{
    // A review that was cut short may be whole after an undo.
    if (!m_running && isComplete())
        remember();
    if (m_running || m_report || m_stored->game.moveCount() == 0)
        return;
    m_running = true;
    m_tableBytes = m_coach.endgameTables().cachedBytes();
    m_worker.start(std::bind_front(&Reviewer::work, this, verdicts(), longSolve));
    emit changed();
}

void Reviewer::takeNewTables()
{
    if (!m_report || m_report->endgames.empty() || m_coach.endgameTables().cachedBytes() == m_tableBytes)
        return;
    m_report.reset();
    run();
}

void Reviewer::work(std::vector<coach::GradedMove> graded, LongSolve longSolve, const std::stop_token& stop,
                    const Worker::Report& report)
{
    const Game& game = m_stored->game;
    graded.resize(coach::firstToRegrade(m_coach, game, graded));
    if (graded.size() < game.moveCount()) {
        const Board start = game.positionAt(graded.size()).board;
        if (longSolve == LongSolve::Refuse && start.size() == Size{3, 3} &&
            m_coach.adviseAtOnce(start, game.rules(), coach::Level::Fast, stop).provisional)
            return report([this] { cancel(); });
        report([this, kept = graded.size()] { m_review.verdicts.resize(kept); });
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
        takeNewTables();
    });
}

void Reviewer::setClaimed(bool claimed)
{
    m_reviews.setClaimed(m_stored->id, claimed);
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
    const std::optional<coach::GameHabits> known = m_reviews.habitsOf(m_stored->id);
    if (known != m_report->toKeep())
        m_reviews.saveHabits(m_stored->id, m_report->toKeep());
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
    const std::optional<coach::GameHabits> known = m_reviews.habitsOf(game.id);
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
        m_reviewer->run(Reviewer::LongSolve::Refuse);
        moveOnIfStopped();
    }
    emit advanced();
}

} // namespace twenty48::app
