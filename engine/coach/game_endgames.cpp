#include "engine/coach/game_endgames.h"

#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/hint.h"

namespace twenty48::coach {

std::vector<PlayedEndgame> endgamesIn(const Game& game, std::span<const GradedMove> moves)
{
    constexpr std::size_t leastMoves = 10;
    std::vector<PlayedEndgame> all;
    forEachMove(game, [&](std::size_t move, const Board& board, const Board& /*after*/) {
        const std::optional<Formation> formation = endgameOn(board, game.rules());
        // A goal tile in the wrong cell hides the formation, and does not end it.
        const bool goesOn = !all.empty() && all.back().to + 1 == move &&
                            (formation ? all.back().formation == formation : all.back().formation.isOpenOn(board));
        if (!goesOn && !formation)
            return;
        PlayedEndgame& played = goesOn ? all.back() : all.emplace_back(PlayedEndgame{*formation, move});
        played.to = move;
        if (move < moves.size() && (moves[move].byTable || (played.fit && isFlagged(moves[move].grade)))) {
            // Equal moves can differ in a float's last bits.
            played.fit = played.fit.value_or(1) * (moves[move].loss() < 1e-6F ? 1 : 1 - moves[move].loss());
            ++played.graded;
        }
    });
    std::erase_if(all, [&](const PlayedEndgame& played) {
        return !played.fit && played.to + 1 < game.moveCount() && played.moveCount() < leastMoves;
    });
    return all;
}

std::size_t firstToRegrade(const Coach& coach, const Game& game, std::span<const GradedMove> moves)
{
    std::size_t first = moves.size();
    forEachMove(game, [&](std::size_t move, const Board& board, const Board& /*after*/) {
        if (move < first && !moves[move].byTable &&
            withEndgameTable(coach, {}, board, game.rules()).bases[indexOf(moves[move].played)] == Basis::Table)
            first = move;
    });
    return first;
}

} // namespace twenty48::coach
