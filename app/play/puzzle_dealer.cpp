#include "app/play/puzzle_dealer.h"

#include "engine/coach/puzzle_generator.h"

#include <algorithm>

namespace twenty48::app {
namespace {

/// All that finding one puzzle needs, as a copy for the worker's thread.
struct PuzzleSearch {
    std::optional<coach::Habit> habit;
    /// Those that are due again first.
    std::vector<DrillCard> cards;
    std::vector<MissedPuzzle> missed;
    std::array<coach::Difficulty, coach::allHabits.size()> difficulties{};
    coach::Habit habitToGenerate{};
    Seed seed{};
    /// Of `cards`, those that turned out to have no best move for a person.
    std::vector<DrillCard> unfit = {};

    std::optional<DealtPuzzle> run(const coach::Coach& coach, const std::stop_token& stop)
    {
        for (const MissedPuzzle& slip : missed) {
            if (slip.endgame)
                return {{.puzzle = coach::Puzzle::of(slip.board, *slip.endgame), .schedule = slip.schedule}};
        }
        if (std::optional<DealtPuzzle> own = ownMistake(coach, stop))
            return own;
        for (const MissedPuzzle& again : missed) {
            if (std::optional<coach::Puzzle> puzzle = coach::puzzleOn(coach, again.board, stop))
                return {{.puzzle = std::move(*puzzle), .schedule = again.schedule}};
        }
        std::optional<coach::Puzzle> puzzle =
            coach::generatePuzzle(coach, habitToGenerate, difficulties[indexOf(habitToGenerate)], seed, stop);
        return puzzle ? std::optional(DealtPuzzle{std::move(*puzzle)}) : std::nullopt;
    }

    /// One that is due again, or else of the next few new ones the nearest to the player's difficulty.
    std::optional<DealtPuzzle> ownMistake(const coach::Coach& coach, const std::stop_token& stop)
    {
        constexpr std::size_t mostCompared = 5;
        std::vector<DealtPuzzle> fresh;
        for (const DrillCard& card : cards) {
            if (stop.stop_requested() || fresh.size() == mostCompared)
                break;
            if (habit && coach::flawOf(card.rules, card.board, card.verdict.played, card.verdict.best).habit() != habit)
                continue;
            DealtPuzzle own{coach::Puzzle::of(card.rules, card.board, card.verdict), card, card.schedule};
            if (!card.schedule.isNew())
                return own;
            if (!coach::holdsForPeople(coach, own.puzzle))
                unfit.push_back(card);
            else
                fresh.push_back(std::move(own));
        }
        const auto nearest = std::ranges::min_element(fresh, {}, [&](const DealtPuzzle& own) {
            const std::optional<coach::Habit> its = own.puzzle.habit();
            return stepsBetween(own.puzzle.difficulty, its ? difficulties[indexOf(*its)] : coach::Difficulty::Easy);
        });
        return nearest == fresh.end() ? std::nullopt : std::optional(std::move(*nearest));
    }
};

} // namespace

PuzzleDealer::PuzzleDealer(PuzzleStore& puzzles, const coach::Coach& coach, Seed seed, coach::Corner corner)
    : m_puzzles(puzzles), m_coach(coach), m_random(seed), m_corner(corner)
{
    connect(&m_worker, &Worker::failed, this, &PuzzleDealer::failed);
}

void PuzzleDealer::request(std::optional<coach::Habit> habit, Timestamp time)
{
    constexpr int mostCards = 300;
    PuzzleSearch search{.habit = habit,
                        .cards = m_puzzles.dealCards(mostCards, time),
                        .missed = m_puzzles.due(time),
                        .habitToGenerate = habit ? *habit : nextHabitOfAMix(),
                        .seed = Seed{m_random.next()}};
    const auto isSetAside = [&](const auto& kept) { return std::ranges::count(m_setAside, kept.board) > 0; };
    std::erase_if(search.cards, isSetAside);
    std::erase_if(search.missed, [&](const MissedPuzzle& missed) {
        return isSetAside(missed) || (habit && (missed.endgame || missed.habit != habit));
    });
    for (const coach::Habit each : coach::allHabits)
        search.difficulties[indexOf(each)] = m_puzzles.rating(each).difficulty();

    m_worker.start([this, search](const std::stop_token& stop, const Worker::Report& report) mutable {
        std::optional<DealtPuzzle> found = search.run(m_coach, stop);
        // The way into the corner always runs along the anchor row, so half of those puzzles use the other edge.
        const bool swapsEdge =
            found && found->puzzle.habit() == coach::Habit::NoCorner && Random(search.seed).below(2) == 0;
        if (found)
            found->turned = found->puzzle.turnedTo(swapsEdge ? withOtherEdge(m_corner) : m_corner);
        report([this, found, unfit = search.unfit] {
            for (const DrillCard& card : unfit)
                m_puzzles.discard(card);
            if (found)
                emit dealt(*found);
            else
                emit ranOut();
        });
    });
}

void PuzzleDealer::requestSlipIn(const coach::Endgame& endgame)
{
    for (const MissedPuzzle& slip : m_puzzles.slipsIn(endgame)) {
        if (std::ranges::count(m_setAside, slip.board) == 0) {
            m_setAside.push_back(slip.board);
            const coach::Puzzle puzzle = coach::Puzzle::of(slip.board, slip.endgame.value());
            return emit dealt({.puzzle = puzzle, .schedule = slip.schedule, .turned = puzzle});
        }
    }
    emit ranOut();
}

void PuzzleDealer::noteAnswer(const DealtPuzzle& answered, bool solved, Timestamp time)
{
    const std::optional<coach::Habit> habit = answered.puzzle.habit();
    // To remember an answer says nothing of skill.
    if (habit && answered.schedule.isNew())
        m_puzzles.setRating(*habit, m_puzzles.rating(*habit).after(solved));
    // A drill can ask before the day, when a right answer shows little.
    if (answered.puzzle.endgame && solved && !answered.schedule.isDue(time))
        return;
    if (answered.card)
        m_puzzles.noteAnswer(*answered.card, solved, time);
    else if (answered.puzzle.endgame)
        m_puzzles.keep({answered.puzzle.board, {}, answered.schedule.after(solved, time), answered.puzzle.endgame});
    else if (habit && (!solved || !answered.schedule.isNew()))
        m_puzzles.keep({answered.puzzle.board, *habit, answered.schedule.after(solved, time)});
}

coach::Habit PuzzleDealer::nextHabitOfAMix()
{
    if (m_habitsToCome.empty())
        m_habitsToCome.assign(coach::allHabits.begin(), coach::allHabits.end());
    const auto drawn = m_habitsToCome.begin() + m_random.below(static_cast<int>(m_habitsToCome.size()));
    const coach::Habit habit = *drawn;
    m_habitsToCome.erase(drawn);
    return habit;
}

} // namespace twenty48::app
