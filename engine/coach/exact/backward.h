#pragma once

#include "engine/coach/exact/small_game.h"

#include <span>

namespace twenty48::coach::exact {

/// Given the values to store of each layer, sorted by key, from the highest tile sum down.
using StoreLayer = std::function<void(int tileSum, std::span<const Solved>)>;

/// Values every afterstate of `game` from `lowestSum` up by backward induction, holding only a few layers at a time.
/// False if it was stopped.
bool solveBackward(const SmallGame& game, int lowestSum, const StoreLayer& store, const SolveProgress& progress,
                   const std::stop_token& stop);

} // namespace twenty48::coach::exact
