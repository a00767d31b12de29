#include "engine/coach/teaching/puzzle_trial.h"

#include "engine/coach/teaching/pupil.h"
#include "engine/coach/training/simple_players.h"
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

} // namespace

bool holdsForPeople(const Puzzle& puzzle, const std::stop_token& stop)
{
    constexpr float wideLead = 0.25F;
    const Board& board = puzzle.board;
    const Direction best = puzzle.verdict.best;
    if (leadOf(puzzle.verdict.losses) >= wideLead || !Pupil::canPlay(puzzle.rules, board))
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

} // namespace twenty48::coach
