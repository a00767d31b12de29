#include "engine/coach/puzzle_generator.h"

#include "engine/coach/core/simple_players.h"
#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/hint.h"
#include "engine/coach/review/board_features.h"
#include "engine/move.h"

#include <algorithm>
#include <utility>

namespace twenty48::coach {
namespace {

using ClassicGrid = Grid<4, 4>;

/// Endless games on the way to 2048, each by a player with another share of slips.
class LearnersGames {
public:
    LearnersGames(const LessonPlayer& player, Seed seed) : m_player(player), m_random(seed) { deal(); }

    Board nextBoard()
    {
        const std::optional<Direction> liked = m_player.move(m_board);
        if (liked && m_board.ranksPresent() < Rules().goal.value()) {
            const Slides slides = ClassicGrid::slides(m_board);
            const Bitboard slip = slides.boards[m_random.below(4)];
            const bool slips = m_random.below(100) < m_slipPercent && slip != m_board;
            m_board = ClassicGrid::spawn(slips ? slip : slides.boards[indexOf(*liked)], m_random);
        } else {
            deal();
        }
        return m_board.flipped().toBoard(ClassicGrid::size);
    }

private:
    void deal()
    {
        m_board = ClassicGrid::deal(m_random);
        m_slipPercent = 1 + m_random.below(5);
    }

    const LessonPlayer& m_player;
    Random m_random;
    Bitboard m_board;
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

/// By how much the outlook after `best` is above that after any other move, as a share.
double leadForPeople(const Coach& coach, const Board& board, const Rules& rules, Direction best)
{
    MoveValues outlooks = outlooksOn(coach, board, rules);
    const double afterBest = std::exchange(outlooks[indexOf(best)], {}).value_or(0);
    return afterBest > 0 ? 1 - std::ranges::max(outlooks).value_or(0) / afterBest : 0;
}

/// The difficulty that the board would have, if the quick coach sees a puzzle of that habit in it. The cheapest
/// questions come first, since few boards pass and a hint's search takes hundreds of times as long.
std::optional<Difficulty> sieve(const Coach& coach, const Board& board, const Advice& quick, Habit habit,
                                double leastLead)
{
    // A price is several times the search's own loss, once that is past its noise.
    constexpr float leastSearchLead = 0.012F;
    const MoveLosses losses = lossesOf(quick);
    if (!quick.move || legalMoveCount(losses) < 3 || leadOf(losses) < leastSearchLead)
        return std::nullopt;
    const auto holdsACorner = [&](Direction move) { return topIsInCorner(slide(board, move).board); };
    if (habit != Habit::RisksEnd && !holdsACorner(*quick.move))
        return std::nullopt;
    const auto showsHabit = [&](Direction move) {
        return move != quick.move && flawOf(Rules(), board, move, *quick.move).habit() == habit;
    };
    if (std::ranges::none_of(allDirections, showsHabit) ||
        leadForPeople(coach, board, Rules(), *quick.move) < leastLead)
        return std::nullopt;
    const FirstGlance glance(Rules(), board, *quick.move);
    const Direction tempting = temptingMove(glance, losses, *quick.move);
    if (flawOf(Rules(), board, tempting, *quick.move).habit() != habit)
        return std::nullopt;
    return glance.difficulty;
}

} // namespace

bool holdsForPeople(const Coach& coach, const Puzzle& puzzle)
{
    constexpr double leastLead = 0.08;
    return !coach.outlookNetwork(puzzle.rules) ||
           leadForPeople(coach, puzzle.board, puzzle.rules, puzzle.verdict.best) >= leastLead;
}

std::optional<Puzzle> puzzleOn(const Coach& coach, const Board& board, const std::stop_token& stop)
{
    const Rules rules;
    const Hint hint = hintOn(coach, board, rules, stop);
    if (!hint.move || leadOf(hint.prices) < clearLead)
        return std::nullopt;
    const Direction tempting = temptingMove(FirstGlance(rules, board, *hint.move), hint.prices, *hint.move);
    Puzzle puzzle = Puzzle::of(rules, board, gradedBy(hint, tempting));
    return puzzle.isFair() ? std::optional(std::move(puzzle)) : std::nullopt;
}

std::optional<Puzzle> generatePuzzle(const Coach& coach, Habit habit, Difficulty wanted, Seed seed,
                                     const std::stop_token& stop)
{
    // Counting boards and not seconds gives the same puzzle on every machine.
    constexpr int boardsForEachStepAway = 250'000;
    constexpr int mostBoards = 5'000'000;
    const Rules rules;
    static const LessonPlayer player;
    LearnersGames games(player, seed);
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
        if (!quick.trained || !coach.outlookNetwork(rules))
            return std::nullopt;
        // Some habits seldom have so wide a lead, and nobody should wait long for one.
        const double leastLead = std::max(0.13 - boards * 1e-7, 0.05);
        const std::optional<Difficulty> likely = sieve(coach, board, quick, habit, leastLead);
        if (!likely || !isNearer(*likely))
            continue;
        std::optional<Puzzle> found = puzzleOn(coach, board, stop);
        if (found && found->verdict.best == quick.move && found->habit() == habit && isNearer(found->difficulty))
            nearest = std::move(found);
    }
    return stop.stop_requested() ? std::nullopt : nearest;
}

} // namespace twenty48::coach
