#pragma once

#include "app/storage/connection.h"
#include "app/storage/stored_game.h"
#include "engine/coach/drill_card.h"

/// The queries on remembered reviews, and on the drill cards made from them.
namespace twenty48::app::reviewTable {

enum class Extent : std::uint8_t { SoFar, WholeGame };

/// The verdicts on the first turns of the game, as far as they were reviewed. Empty if those turns have changed, or
/// the review is by another version of the coach.
std::vector<coach::Verdict> load(Connection& database, const StoredGame& stored);
/// A game with an outdated review stays outdated until a review of the whole game replaces it.
void save(Connection& database, GameId id, std::span<const Turn> turns, std::span<const coach::Verdict> verdicts,
          Extent extent = Extent::WholeGame);
/// Games with a review, an accuracy or a card by another version of the coach; the latest played first.
std::vector<GameId> outdatedGames(Connection& database);

/// A card that is there already keeps its progress.
void addCard(Connection& database, const DrillCard& card);
/// The moves of a game's cards that another version of the coach priced. Such cards are never dealt.
std::set<std::size_t> outdatedCards(Connection& database, GameId id);
void dropOutdatedCards(Connection& database, GameId id);
/// Those solved least often come first, and of them those not seen for longest.
std::vector<DrillCard> dealCards(Connection& database, int count);
void noteAnswer(Connection& database, const DrillCard& card, bool solved);

} // namespace twenty48::app::reviewTable
