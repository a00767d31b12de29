#include "app/play/card_choice.h"

#include "engine/coach/teaching/puzzle.h"
#include "engine/coach/teaching/puzzle_choice.h"

namespace twenty48::app {

std::vector<DrillCard> cardsFrom(const StoredGame& stored, std::span<const coach::Verdict> verdicts,
                                 const std::set<std::size_t>& drilled)
{
    const std::vector<std::size_t> fair = coach::puzzleMovesOf(stored.game, verdicts);
    std::set<std::size_t> moves(fair.begin(), fair.end());
    for (const std::size_t move : drilled) {
        if (move < verdicts.size() && coach::isFlagged(verdicts[move].grade))
            moves.insert(move);
    }
    std::vector<DrillCard> cards;
    cards.reserve(moves.size());
    for (const std::size_t move : moves)
        cards.push_back({stored.id, move, stored.game.rules(), stored.game.positionAt(move).board, verdicts[move]});
    return cards;
}

} // namespace twenty48::app
