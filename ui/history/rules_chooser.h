#pragma once

#include "engine/history.h"

#include <QComboBox>

namespace twenty48::ui {

/// Puts in `chooser`, after its first `keep` entries, each rule set that has a game, the most played first.
/// Returns them in that order.
std::vector<Rules> listRuleSets(QComboBox& chooser, int keep, std::span<const GameSummary> games, const Rules& always);

} // namespace twenty48::ui
