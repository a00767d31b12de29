#pragma once

#include "engine/coach/endgame/formation.h"
#include "engine/coach/review/grade.h"

namespace twenty48::coach {

/// The chance that `played` keeps, as a share of the best move's: 0 if it is not allowed, and 1 if no move has any.
double fitOf(const MoveValues& chances, Direction played);

/// From a move's fit: best from 0.999, and otherwise by the price, which is what the fit lacks.
Grade gradeOfFit(double fit);

/// A move that shifts a wall loses all. `played` is not blocked, and some move is allowed.
GradedMove verdictByChances(const Board& before, const MoveValues& chances, Direction played);

/// A run of moves in one endgame, each judged against the best.
struct EndgameAttempt {
    /// The goodness of fit: the product of the moves' fits. It rates decisions, and a new tile cannot change it.
    double fit = 1;
    int moves = 0;
    /// The moves that were flagged.
    int mistakes = 0;

    /// `chances` are those before the move.
    Grade add(const MoveValues& chances, Direction played);
};

/// A player's tests in one formation that were played to their end.
struct EndgameRecord {
    int tests = 0;
    int won = 0;
    double fitSum = 0;
    /// Of the tests that were won from an early board: a short one would be too easy to play perfectly.
    std::optional<double> bestFit = {};

    double meanFit() const { return tests > 0 ? fitSum / tests : 0; }
    void add(const EndgameAttempt& attempt, bool isWon, bool beganEarly);
};

/// A move that went wrong in a test, with all that is needed to ask it again without the table.
struct EndgameSlip {
    Formation formation;
    MoveValues chances;
    Direction played;
};

} // namespace twenty48::coach
