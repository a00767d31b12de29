#include "engine/coach/core/simple_players.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// Tile values weighted along a snake from the bottom left.
double cornerAppeal(Bitboard board)
{
    constexpr std::array<double, 16> weights{0, 0, 0, 0, 4, 3, 2, 1, 6, 8, 11, 15, 64, 44, 30, 21};
    double appeal = 0;
    for (std::size_t cell = 0; cell < weights.size(); ++cell)
        appeal += weights[cell] * (1 << (board.bits >> 4 * cell & 15) & ~1);
    return appeal;
}

/// The appeal after the best next move, ignoring the tile that will appear in between.
double cornerAppealAhead(Bitboard board)
{
    double best = cornerAppeal(board);
    for (const Bitboard next : Grid<4, 4>::slides(board).boards)
        best = std::max(best, cornerAppeal(next));
    return best + cornerAppeal(board) - 32 * std::popcount(board.occupied());
}

} // namespace

std::optional<Direction> simpleMove(SimplePlayer player, Bitboard board, const Slides& slides, Random& random)
{
    std::array<Direction, 4> legal{};
    int count = 0;
    for (const Direction direction : {Direction::Left, Direction::Down, Direction::Right, Direction::Up}) {
        if (slides.boards[indexOf(direction)] != board)
            legal[count++] = direction;
    }
    if (count == 0)
        return std::nullopt;
    if (player == SimplePlayer::Corner) {
        return *std::ranges::max_element(legal.begin(), legal.begin() + count, {}, [&](Direction direction) {
            return cornerAppealAhead(slides.boards[indexOf(direction)]);
        });
    }
    return legal[player == SimplePlayer::Random ? random.below(count) : 0];
}

} // namespace twenty48::coach
