#pragma once

#include "app/storage/connection.h"
#include "app/storage/stored_game.h"
#include "engine/coach/drill_card.h"

/// The queries on remembered reviews, and on the drill cards made from them.
namespace twenty48::app::reviewTable {

/// The verdicts on the first turns of the game, as far as they were reviewed. Empty if those turns have changed.
std::vector<coach::Verdict> load(Connection& database, const StoredGame& stored);
void save(Connection& database, GameId id, std::span<const Turn> turns, std::span<const coach::Verdict> verdicts);

/// A card that is there already keeps its progress.
void addCard(Connection& database, const DrillCard& card);
/// Those solved least often come first, and of them those not seen for longest.
std::vector<DrillCard> dealCards(Connection& database, int count);
void noteAnswer(Connection& database, const DrillCard& card, bool solved);

} // namespace twenty48::app::reviewTable
