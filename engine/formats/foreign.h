#pragma once

#include "engine/setup.h"

#include <string_view>

namespace twenty48::formats {

/// GNOME 2048 deals only twos.
Rules gnomeRules(Size size);

/// For formats that carry no seed. It comes from the start and from `moves`, in whatever form the format has them,
/// so that opening a game twice gives the same game.
Setup importedSetup(const Position& start, const Rules& rules, Origin origin, std::string_view moves = {});

} // namespace twenty48::formats
