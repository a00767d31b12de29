#include "engine/coach/teaching/puzzle_generator.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/teaching/anchor.h"
#include "engine/coach/teaching/pupil.h"
#include "engine/coach/teaching/puzzle_trial.h"
#include "engine/move.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// Endless games on the way to 2048, each by a pupil with another corner and another share of slips.
class PupilsGames {
public:
    PupilsGames(const Pupil& pupil, Seed seed) : m_pupil(pupil), m_random(seed) { deal(); }

    Board nextBoard()
    {
        const std::optional<Direction> liked = m_pupil.move(m_board);
        if (liked && m_board.ranksPresent() < Rules().goal.value()) {
            const Slides slides = Classic::slides(m_board);
            const Bitboard slip = slides.boards[m_random.below(4)];
            const bool slips = m_random.below(100) < m_slipPercent && slip != m_board;
            m_board = Classic::spawn(slips ? slip : slides.boards[indexOf(*liked)], m_random);
        } else {
            deal();
        }
        return Classic::symmetries(m_board)[m_view].toBoard(Classic::size);
    }

private:
    using Classic = Grid<4, 4>;

    void deal()
    {
        m_board = Classic::deal(m_random);
        m_view = m_random.below(Classic::symmetryCount);
        m_slipPercent = 1 + m_random.below(5);
    }

    const Pupil& m_pupil;
    Random m_random;
    Bitboard m_board;
    std::size_t m_view = 0;
    int m_slipPercent = 0;
};

/// Tidy enough to read at a glance, and tight enough for one move to matter.
bool suits(const Board& board, Habit habit)
{
    constexpr Tile leastTopTile = Tile::fromRank(7);
    constexpr int mostStepsOutOfOrder = 8;
    const int mostEmptyCells = habit == Habit::RisksEnd ? 2 : 4;
    return board.emptyCount() <= mostEmptyCells && board.topTile() >= leastTopTile && board.topTile() < Rules().goal &&
           topIsInCorner(board) != (habit == Habit::NoCorner) && traitsOf(board).stepsOutOfOrder <= mostStepsOutOfOrder;
}

/// The outlook network values boards for a player who slips.
bool looksBestForPeople(const OutlookNetwork& outlook, const Board& board, Direction best)
{
    constexpr float leastGain = 0.005F;
    const Bitboard bits = Bitboard::of(board);
    const Slides slides = Grid<4, 4>::slides(bits);
    const Bitboard afterBest = slides.boards[indexOf(best)];
    return std::ranges::all_of(slides.boards, [&, most = outlook.evaluate(afterBest) - leastGain](Bitboard after) {
        return after == bits || after == afterBest || outlook.evaluate(after) < most;
    });
}

/// The difficulty that the board would have, if the quick coach sees a puzzle of that habit in it. The cheapest
/// questions come first, since few boards pass and a hint's search takes hundreds of times as long.
std::optional<Difficulty> sieve(const Board& board, const Advice& quick, const OutlookNetwork& outlook, Habit habit)
{
    const MoveLosses losses = lossesOf(quick);
    if (!quick.move || legalMoveCount(losses) < 3 || leadOf(losses) < clearLead)
        return std::nullopt;
    const auto holdsACorner = [&](Direction move) { return topIsInCorner(slide(board, move).board); };
    if ((habit != Habit::RisksEnd && !holdsACorner(*quick.move)) || !looksBestForPeople(outlook, board, *quick.move))
        return std::nullopt;
    const FirstGlance glance(Rules(), board, *quick.move);
    const Direction tempting = temptingMove(glance, losses, *quick.move);
    if (flawOf(Rules(), board, tempting, *quick.move).habit() != habit)
        return std::nullopt;
    return glance.difficulty;
}

} // namespace

std::optional<Puzzle> generatePuzzle(const Coach& coach, Habit habit, Difficulty wanted, Seed seed,
                                     const std::stop_token& stop)
{
    // Counting boards and not seconds gives the same puzzle on every machine.
    constexpr int boardsForEachStepAway = 100'000;
    constexpr int mostBoards = 5'000'000;
    const Rules rules;
    static const Pupil pupil;
    PupilsGames games(pupil, seed);
    std::optional<Puzzle> nearest;
    const auto isNearer = [&](Difficulty found) {
        return !nearest || stepsBetween(found, wanted) < stepsBetween(nearest->difficulty, wanted);
    };
    for (int boards = 0; boards < mostBoards && !stop.stop_requested(); ++boards) {
        if (nearest && boards >= stepsBetween(nearest->difficulty, wanted) * boardsForEachStepAway)
            break;
        const Board board = games.nextBoard();
        if (!suits(board, habit))
            continue;
        const Advice quick = coach.advise(board, rules, Level::Fast);
        const OutlookNetwork* outlook = coach.outlookNetwork();
        if (!quick.trained || !outlook)
            return std::nullopt;
        const std::optional<Difficulty> likely = sieve(board, quick, *outlook, habit);
        if (!likely || !isNearer(*likely))
            continue;
        std::optional<Puzzle> found = puzzleOn(coach.advise(board, rules, hintLevel(rules), stop), rules, board);
        if (found && found->verdict.best == quick.move && found->habit() == habit && isNearer(found->difficulty) &&
            holdsForPeople(*found, stop))
            nearest = std::move(found);
    }
    return stop.stop_requested() ? std::nullopt : nearest;
}

} // namespace twenty48::coach
