#pragma once

#include "engine/history.h"

#include <QByteArray>

namespace twenty48::app {

/// One row for each game. No cell holds text that a player typed, so none can act as a formula.
QByteArray historyAsCsv(std::span<const GameSummary> games);

} // namespace twenty48::app
