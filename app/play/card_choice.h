#pragma once

#include "app/storage/drill_card.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

/// The mistakes of a game that are kept as puzzles. Those among the moves that are `drilled` already stay, so that the
/// work on them is not lost.
std::vector<DrillCard> cardsFrom(const StoredGame& stored, std::span<const coach::Verdict> verdicts,
                                 const std::set<std::size_t>& drilled);

} // namespace twenty48::app
