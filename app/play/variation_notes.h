#pragma once

#include "app/storage/note_store.h"
#include "app/storage/stored_game.h"
#include "engine/variations.h"

namespace twenty48::app {

/// The kind of note that holds a game's lines.
inline constexpr QLatin1String variationNotes("lines");

/// Leaves out any line that is damaged or that the game no longer leads to, with its branches.
Variations loadVariations(const NoteStore& notes, const GameSnapshot& stored);
void saveVariations(NoteStore& notes, GameId game, const Variations& variations);

} // namespace twenty48::app
