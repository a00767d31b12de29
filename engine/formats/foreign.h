#pragma once

#include "engine/input_error.h"
#include "engine/setup.h"
#include "engine/turn.h"

#include <string_view>

namespace twenty48::formats {

/// GNOME 2048 deals only twos.
Rules gnomeRules(Size size);

/// For formats that carry no seed. It comes from the start and from `moves`, in whatever form the format has them,
/// so that opening a game twice gives the same game. Spaces and line breaks in `moves` do not count.
Setup importedSetup(const Position& start, const Rules& rules, Origin origin, std::string_view moves = {});

/// Throws `InputError` unless the cell is free.
void placeStartingTile(Board& board, Spawn spawn);
InputError notInReplay(std::string_view character);

} // namespace twenty48::formats
