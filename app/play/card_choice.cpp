#include "app/play/card_choice.h"

namespace twenty48::app {
namespace {

/// A long careless game should not bury the cards from every other one.
constexpr std::size_t maxCardsFromAGame = 10;

} // namespace

std::vector<DrillCard> cardsFrom(const StoredGame& stored, std::span<const coach::Verdict> verdicts,
                                 const std::set<std::size_t>& drilled)
{
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
        if (verdicts[move].grade == coach::Grade::Blunder)
            moves.push_back(move);
    }
    std::ranges::stable_sort(moves, std::greater(), [&](std::size_t move) {
        return std::pair(drilled.contains(move), verdicts[move].loss());
    });
    moves.resize(std::min(moves.size(), std::max(maxCardsFromAGame, drilled.size())));
    std::vector<DrillCard> cards;
    cards.reserve(moves.size());
    for (const std::size_t move : moves)
        cards.push_back({stored.id, move, stored.game.rules(), stored.game.positionAt(move).board, verdicts[move]});
    return cards;
}

} // namespace twenty48::app
