#include "engine/coach/puzzle_generator.h"

#include "engine/coach/core/simple_players.h"
#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/practice/lesson_player.h"
#include "engine/coach/review/board_features.h"
#include "engine/move.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

using ClassicGrid = Grid<4, 4>;

/// Which of the board's symmetries has most weight in the bottom row and at its left, where the beginner builds.
std::size_t uprightImageOf(Bitboard board)
{
    const auto images = ClassicGrid::symmetries(board);
    const auto weightOf = [](Bitboard image) {
        long long weight = 0;
        for (int cell = 0; cell < 16; ++cell)
            weight += (1LL << (image.bits >> 4 * cell & 15)) * (4 - cell % 4) << cell / 4 * 2;
        return weight;
    };
    return std::ranges::max_element(images, {}, weightOf) - images.begin();
}

int movesLastedAfter(Bitboard slid, Random& random)
{
    constexpr int horizon = 40;
    for (int moves = 0; moves < horizon; ++moves) {
        const Bitboard board = ClassicGrid::spawn(slid, random);
        const Slides slides = ClassicGrid::slides(board);
        const std::optional<Direction> move = simpleMove(SimplePlayer::Corner, board, slides, random);
        if (!move)
            return moves;
        slid = slides.boards[indexOf(*move)];
    }
    return horizon;
}

/// Endless games on the way to 2048, each by a player with another corner and another share of slips.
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
        return ClassicGrid::symmetries(m_board)[m_view].toBoard(ClassicGrid::size);
    }

private:
    void deal()
    {
        m_board = ClassicGrid::deal(m_random);
        m_view = m_random.below(ClassicGrid::symmetryCount);
        m_slipPercent = 1 + m_random.below(5);
    }

    const LessonPlayer& m_player;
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

bool holdsForPeople(const Puzzle& puzzle, const std::stop_token& stop)
{
    constexpr float wideLead = 0.25F;
    const Board& board = puzzle.board;
    const Direction best = puzzle.verdict.best;
    if (leadOf(puzzle.verdict.losses) >= wideLead || !LessonPlayer::canPlay(puzzle.rules, board))
        return true;

    constexpr int gamesARound = 24;
    // In moves lasted, after each round. Most boards fail early, and so cost little.
    constexpr std::array leastLeads{-1.0, 0.0, 0.5, 1.0, 1.0, 1.25, 1.25, 1.5};
    const std::size_t upright = uprightImageOf(Bitboard::of(board));
    Random random(Seed{Bitboard::of(board).bits});
    std::array<std::optional<int>, 4> lasted;
    int games = 0;
    for (const double leastLead : leastLeads) {
        games += gamesARound;
        for (const Direction move : allDirections) {
            const Slid slid = slide(board, move);
            const Bitboard start = ClassicGrid::symmetries(Bitboard::of(slid.board))[upright];
            std::optional<int>& total = lasted[indexOf(move)];
            for (int game = 0; slid.moved && game < gamesARound && !stop.stop_requested(); ++game)
                total = total.value_or(0) + movesLastedAfter(start, random);
        }
        const auto keepsUp = [&](Direction move) {
            return move != best && lasted[indexOf(move)] > lasted[indexOf(best)].value_or(0) - leastLead * games;
        };
        if (stop.stop_requested() || std::ranges::any_of(allDirections, keepsUp))
            return false;
    }
    return true;
}

std::optional<Puzzle> generatePuzzle(const Coach& coach, Habit habit, Difficulty wanted, Seed seed,
                                     const std::stop_token& stop)
{
    // Counting boards and not seconds gives the same puzzle on every machine.
    constexpr int boardsForEachStepAway = 100'000;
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
        const OutlookNetwork* outlook = coach.outlookNetwork(rules);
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
