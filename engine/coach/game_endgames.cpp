#include "engine/coach/game_endgames.h"

#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/hint.h"
#include "engine/move.h"

namespace twenty48::coach {
namespace {

/// Calls `visit(move, board before it)` for as long as that returns true.
template <class Visit>
void forEachBoard(const Game& game, std::size_t moves, const Visit& visit)
{
    Position position = game.setup().start;
    for (std::size_t move = 0; move < moves && visit(move, position.board); ++move)
        applyTurn(position, game.turns()[move], game.rules().scoring);
}

} // namespace

std::vector<PlayedEndgame> endgamesIn(const Game& game, std::span<const GradedMove> moves)
{
    constexpr std::size_t leastMoves = 10;
    std::vector<PlayedEndgame> all;
    forEachBoard(game, game.moveCount(), [&](std::size_t move, const Board& board) {
        const std::optional<Formation> formation = endgameOn(board, game.rules());
        // A goal tile in the wrong cell hides the formation, and does not end it.
        const bool goesOn = !all.empty() && all.back().to + 1 == move &&
                            (formation ? all.back().formation == formation : all.back().formation.isOpenOn(board));
        if (!goesOn && !formation)
            return true;
        PlayedEndgame& played = goesOn ? all.back() : all.emplace_back(PlayedEndgame{*formation, move});
        played.to = move;
        if (move < moves.size() && (moves[move].byTable || (played.fit && isFlagged(moves[move].grade)))) {
            // Equal moves can differ in a float's last bits.
            played.fit = played.fit.value_or(1) * (moves[move].loss() < 1e-6F ? 1 : 1 - moves[move].loss());
            ++played.graded;
        }
        return true;
    });
    std::erase_if(all, [&](const PlayedEndgame& played) {
        return !played.fit && played.to + 1 < game.moveCount() && played.moveCount() < leastMoves;
    });
    return all;
}

std::size_t firstToRegrade(const Coach& coach, const Game& game, std::span<const GradedMove> moves)
{
    std::size_t first = moves.size();
    forEachBoard(game, moves.size(), [&](std::size_t move, const Board& board) {
        if (!moves[move].byTable &&
            withEndgameTable(coach, {}, board, game.rules()).bases[indexOf(moves[move].played)] == Basis::Table)
            first = move;
        return first == moves.size();
    });
    return first;
}

} // namespace twenty48::coach
