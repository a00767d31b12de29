#include "tests/benchmarks/coach/planted_habits.h"

#include "engine/move.h"

#include <algorithm>
#include <utility>

namespace twenty48::coach::bench {
namespace {

/// The wall of the heavier edge from the top left.
Direction anchorWallOf(const Board& board)
{
    std::uint64_t row = 0;
    std::uint64_t column = 0;
    for (int step = 1; step < 4; ++step) {
        row += board[{0, step}].value();
        column += board[{step, 0}].value();
    }
    return row >= column ? Direction::Up : Direction::Left;
}

/// Tiles whose every neighbour is at least four times as large.
int buriedIn(const Board& board)
{
    int buried = 0;
    for (int index = 0; index < 16; ++index) {
        const auto [row, col] = board.size().cellAt(index);
        const int rank = board.tiles()[index].rank();
        int least = Tile::maxRank;
        for (const Cell next : {Cell{row - 1, col}, Cell{row + 1, col}, Cell{row, col - 1}, Cell{row, col + 1}})
            least = board.size().contains(next) ? std::min(least, board[next].rank()) : least;
        buried += rank > 0 && least >= rank + 2 ? 1 : 0;
    }
    return buried;
}

/// Neighbours from 16 up that are equal, or of which one is twice the other.
int linksIn(const Board& board)
{
    int links = 0;
    for (int index = 0; index < 16; ++index) {
        const auto [row, col] = board.size().cellAt(index);
        const int rank = board.tiles()[index].rank();
        for (const Cell next : {Cell{row + 1, col}, Cell{row, col + 1}}) {
            const int other = board.size().contains(next) ? board[next].rank() : 0;
            links += std::min(rank, other) >= 4 && std::abs(rank - other) <= 1 ? 1 : 0;
        }
    }
    return links;
}

/// The chance that the game is over within `moves`, under best play.
double dangerOf(const Board& afterstate, int moves)
{
    if (afterstate.emptyCount() > moves)
        return 0;
    double danger = 0;
    for (int index = 0; index < 16; ++index) {
        for (const Tile tile : {tileTwo, tileFour}) {
            Board board = afterstate;
            if (!std::exchange(board.tiles()[index], tile).isEmpty())
                continue;
            double least = 1;
            for (const Direction move : allDirections) {
                if (canMove(board, move))
                    least = std::min(least, dangerOf(slide(board, move).board, moves - 1));
            }
            danger += (tile == tileTwo ? 0.9 : 0.1) * least;
        }
    }
    return danger / afterstate.emptyCount();
}

/// Whether to play `move` in place of `meant` is to give in to `habit`.
bool indulges(Habit habit, const Board& board, Direction move, Direction meant)
{
    const Slid slid = slide(board, move);
    const Slid otherwise = slide(board, meant);
    const bool cornered = board[{0, 0}] == board.topTile() && board.topTile().value() >= 64;
    const bool byRow = anchorWallOf(board) == Direction::Up;
    const bool isLift = move == (byRow ? Direction::Down : Direction::Right);
    const bool leaves = cornered && slid.board[{0, 0}] < board.topTile();
    bool lifts = false;
    for (int step = 1; step < 4; ++step) {
        const Cell cell = byRow ? Cell{0, step} : Cell{step, 0};
        lifts = lifts || (cornered && isLift && board[cell].value() >= 16 && slid.board[cell] < board[cell]);
    }
    if (habit == Habit::LeavesCorner)
        return leaves && !lifts;
    if (habit == Habit::LiftsAnchorRow)
        return lifts;
    if (leaves || lifts)
        return false;
    if (habit == Habit::MissesMerge)
        return otherwise.gained.points() >= 16 && slid.gained.points() * 4 <= otherwise.gained.points();
    if (habit == Habit::TrapsTile)
        return buriedIn(slid.board) > buriedIn(otherwise.board);
    if (habit == Habit::BreaksChain)
        return linksIn(slid.board) < linksIn(otherwise.board) && slid.gained >= otherwise.gained;
    const double danger = dangerOf(slid.board, 4);
    return danger > dangerOf(otherwise.board, 4) + 0.05 && danger < 0.5;
}

} // namespace

Player withHabit(Player player, Habit habit, Seed seed, Urge urge, std::size_t* timesGivenIn)
{
    // The others would end a game too soon at that rate.
    const int movesAnUrge = habit >= Habit::MissesMerge && habit <= Habit::BreaksChain ? 10 : 20;
    return [player = std::move(player), habit, urge, timesGivenIn, movesAnUrge,
            random = Random(Seed{~Random(seed).next()}),
            urges = 0](const Board& board) mutable -> std::optional<Direction> {
        const std::optional<Direction> meant = player(board);
        urges = urge == Urge::EverySecondChance ? random.below(2) : urges + (random.below(movesAnUrge) == 0 ? 1 : 0);
        for (const Direction move : allDirections) {
            if (urges > 0 && move != meant && canMove(board, move) && indulges(habit, board, move, *meant)) {
                --urges;
                if (timesGivenIn)
                    ++*timesGivenIn;
                return move;
            }
        }
        return meant;
    };
}

} // namespace twenty48::coach::bench
