#pragma once

#include "engine/rules.h"
#include "engine/transition.h"

namespace twenty48 {

/// A board after its tiles slid, before any new tile.
struct Slid {
    Board board;
    Score gained;
    bool moved = false;
};

/// Slides and merges every tile toward one wall. Appends what happened to `transitions`, if given.
Slid slide(const Board& board, Direction direction, Scoring scoring = Scoring::Sum, Transitions* transitions = nullptr);

bool canMove(const Board& board, Direction direction);

/// No direction changes the board.
bool isStuck(const Board& board);

} // namespace twenty48
