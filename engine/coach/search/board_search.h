#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/evaluation/heuristic.h"
#include "engine/rules.h"

#include <vector>

namespace twenty48::coach {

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

/// The mean of `value` over those boards: by default, exact on 4x4 with one new tile a move.
double meanOverNewTiles(const Board& slid, const Rules& rules, const std::function<double(const Board&)>& value,
                        int maxCells = 15);

/// The chance that best play from `afterstate` still has a move after each of the next few. It needs no evaluator, so
/// it is what the coach can demonstrate on any board: exactly for one new tile a move, and from a sample for several.
double survivalChance(const Board& afterstate, const Rules& rules);

/// `advice`, marked rough. A move has a price only if it is clearly likelier than the advised one to end the game
/// within a few moves.
Advice roughened(Advice advice, const Board& board, const Rules& rules);

} // namespace twenty48::coach
