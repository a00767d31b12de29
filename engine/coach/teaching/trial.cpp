#include "engine/coach/teaching/trial.h"

#include "engine/coach/teaching/anchor.h"
#include "engine/coach/teaching/pupil.h"
#include "engine/move.h"

#include <cmath>

namespace twenty48::coach {

bool Trial::isClear() const
{
    constexpr double onceInAHundred = 2.33;
    const double pooled = (afterPlayed + afterBetter) / 2;
    return games > 0 && afterBetter - afterPlayed > onceInAHundred * std::sqrt(2 * pooled * (1 - pooled) / games);
}

std::optional<Trial> tryBoth(const Rules& rules, const Board& before, Direction played, Direction better,
                             const std::stop_token& stop)
{
    if (!Pupil::canPlay(rules, before) || !canMove(before, played) || !canMove(before, better))
        return std::nullopt;
    static const Pupil pupil;
    const auto uprightAfter = [&](Direction move) {
        // With no corner in use yet, each move gets the one that suits it.
        const Bitboard afterstate = Bitboard::of(slide(before, move).board);
        const std::size_t view = pupil.uprightView(topIsInCorner(before) ? Bitboard::of(before) : afterstate);
        return Grid<4, 4>::symmetries(afterstate)[view];
    };
    const std::array starts{uprightAfter(played), uprightAfter(better)};

    // The work is bounded in moves, not in time, so that every machine gives the same figures.
    constexpr int mostGames = 2000;
    constexpr int mostMoves = 1'500'000;
    Trial trial{.goal = before.topTile().doubled()};
    std::array<int, 2> reached{};
    Random seeds(Seed{Bitboard::of(before).bits});
    for (int moves = 0; trial.games < mostGames && moves < mostMoves; ++trial.games) {
        if (stop.stop_requested())
            return std::nullopt;
        const Seed seed{seeds.next()};
        for (std::size_t side = 0; side < starts.size(); ++side) {
            Random random(seed);
            const Pupil::Run run = pupil.playOn(starts[side], trial.goal, random);
            reached[side] += run.reached ? 1 : 0;
            moves += run.moves;
        }
    }
    trial.afterPlayed = static_cast<double>(reached[0]) / trial.games;
    trial.afterBetter = static_cast<double>(reached[1]) / trial.games;
    return trial;
}

} // namespace twenty48::coach
