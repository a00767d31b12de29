#pragma once

#include "engine/coach/coach.h"

#include <functional>
#include <vector>

namespace twenty48::coach {

/// The worth of a board just after a slide; being stuck is worth 0.
using Evaluator = std::function<double(const Board& slid)>;

/// Expectimax for any size and rules, as deep as it can go by valuing at most about `boards` boards.
/// Counting work and not time makes the answer the same on every machine.
MoveValues searchBoard(const Board& board, const Rules& rules, const Evaluator& evaluate, std::size_t boards,
                       const std::stop_token& stop = {});

/// The value of the best move without looking further, or 0 if none is left.
double bestSlideValue(const Board& board, const Evaluator& evaluate);

struct Outcome {
    Board board;
    double chance = 0;
};

/// The boards that the new tiles can make of `slid`: all of them for one new tile on at most `maxCells` empty
/// cells, and otherwise a sample that depends on the board alone.
std::vector<Outcome> outcomesOf(const Board& slid, const Rules& rules, int maxCells);

} // namespace twenty48::coach
