#include "app/play/reviewer.h"

#include "app/play/solve_progress.h"
#include "app/storage/review_table.h"

namespace twenty48::app {
namespace {

/// A long careless game should not bury the cards from every other one.
constexpr std::size_t maxCardsFromAGame = 10;

/// Blunders among the moves that are `drilled` already always stay, so that the work on them is not lost.
std::vector<DrillCard> worstMovesOf(const StoredGame& stored, std::span<const coach::Verdict> verdicts,
                                    const std::set<std::size_t>& drilled)
{
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
        if (verdicts[move].grade == coach::Grade::Blunder)
            moves.push_back(move);
    }
    std::ranges::stable_sort(moves, std::greater(), [&](std::size_t move) {
        return std::pair(drilled.contains(move), verdicts[move].loss());
    });
    moves.resize(std::min(moves.size(), std::max(maxCardsFromAGame, drilled.size())));
    std::vector<DrillCard> cards;
    cards.reserve(moves.size());
    for (const std::size_t move : moves)
        cards.push_back({stored.id, move, stored.game.rules(), stored.game.positionAt(move).board, verdicts[move]});
    return cards;
}

} // namespace

Reviewer::Reviewer(Library& library, const coach::Coach& coach, SharedGame stored)
    : m_library(library),
      m_coach(coach),
      m_stored(std::move(stored)),
      m_turns(m_stored->game.playedTurns().begin(), m_stored->game.playedTurns().end())
{
    m_library.read([&](Connection& database) {
        m_verdicts = reviewTable::load(database, *m_stored);
        m_outdatedCards = reviewTable::outdatedCards(database, m_stored->id);
    });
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
    // Undo and redo leave the verdicts standing, but clear the accuracy.
    if (!m_running && isComplete() && (!m_stored->accuracy || !m_outdatedCards.empty()))
        remember();
    if (m_running || isComplete())
        return;
    m_running = true;
    m_worker.start([this, rules = m_stored->game.rules(), start = m_stored->game.positionAt(m_verdicts.size()).board,
                    turns = std::vector(m_turns.begin() + std::ssize(m_verdicts), m_turns.end())](
                       const std::stop_token& stop, const Worker::Report& report) {
        report([this] { showSolve(0); });
        if (!m_coach.prepare(start, rules, reportEachPercent(report, [this](double done) { showSolve(done); }), stop))
            return;
        report([this] { showSolve(std::nullopt); });

        const auto progress = [&](std::span<const coach::Verdict> batch) {
            report([this, graded = std::vector(batch.begin(), batch.end())] {
                m_verdicts.insert(m_verdicts.end(), graded.begin(), graded.end());
                emit changed();
            });
        };
        coach::review(m_coach, rules, start, turns, progress, stop);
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
    if (m_verdicts.empty() || weights == coach::WeightsState::Missing || weights == coach::WeightsState::Damaged)
        return;
    using reviewTable::Extent;
    const bool whole = isComplete() && std::ranges::equal(m_turns, m_stored->game.playedTurns());
    std::vector<DrillCard> cards;
    if (whole) {
        const coach::Ending ending = m_stored->game.isOver() ? coach::Ending::Lost : coach::Ending::Open;
        m_stored->accuracy = coach::summarise(m_verdicts, ending).accuracy;
        if (m_stored->ranked)
            cards = worstMovesOf(*m_stored, m_verdicts, std::exchange(m_outdatedCards, {}));
    }
    // First, and for part of a review too: the row may hold an outdated accuracy, which a new review would vouch for.
    m_library.save(m_stored);
    m_library.write([id = m_stored->id, turns = m_turns, verdicts = m_verdicts, cards, whole](Connection& database) {
        reviewTable::save(database, id, turns, verdicts, whole ? Extent::WholeGame : Extent::SoFar);
        for (const DrillCard& card : cards)
            reviewTable::addCard(database, card);
        if (whole)
            reviewTable::dropOutdatedCards(database, id);
    });
}

} // namespace twenty48::app
