#pragma once

#include "engine/history.h"
#include "ui/widgets/chooser.h"

namespace twenty48::ui {

/// `always`, and each rule set that has a game, the most played first.
Choices<Rules> rulesChoices(std::span<const GameSummary> games, const Rules& always);

} // namespace twenty48::ui
