#pragma once

#include "engine/rules.h"

#include <functional>

namespace twenty48::coach {

/// The worth of a board just after a slide; being stuck is worth 0.
using Evaluator = std::function<double(const Board& slid)>;

/// What can be read off a board of any size without a network.
struct Traits {
    int emptyCells = 0;
    /// Equal tiles with nothing between them, along rows and columns.
    int pairs = 0;
    /// The steps in rank that run against the order of their row or column.
    int stepsOutOfOrder = 0;
    /// The same, with steps among large tiles counting for far more.
    double disorder = 0;
    /// Falls with every merge, most when large tiles merge.
    double bulk = 0;
};

Traits traitsOf(const Board& board);

/// Ranks boards just after a slide. Above 0, which is the value of being stuck.
double heuristicValue(const Board& slid);

/// A rough chance, above 0 and below 1, that a person keeps a board alive: it grows with the room to manoeuvre.
double heuristicOutlook(const Board& slid, const Rules& rules);

} // namespace twenty48::coach
