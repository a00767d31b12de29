#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/review/grade.h"

namespace twenty48::coach {

/// What the coach tells a person. The strongest move suits a player who can mend nearly anything, and a person has to
/// play on from it. So the search is blended with the outlook of a fallible player, wherever that is known.
struct Hint {
    /// Nothing if no move is left.
    std::optional<Direction> move;
    /// The one price of each move, which hints, grades, warnings, habits and puzzles share. The hinted move and the
    /// strongest cost nothing, and nor does a difference within the search's own noise.
    MoveLosses prices;
    /// How well each move suits a person, in no unit. It tells apart moves of the same price.
    MoveValues ranking;
    Advice strongest;

    /// If not, its entry in `prices` is a 0 that must not be shown.
    bool isPriced(Direction other) const { return other == move || strongest.bases[indexOf(other)] != Basis::Nothing; }
    /// `prices`, without those that are unknown.
    MoveLosses knownPrices() const;

    /// For a player as strong as the coach.
    static Hint ofStrongest(const Advice& advice) { return {advice.move, lossesOf(advice), advice.values, advice}; }
};

/// `advice`, overruled by the table of the endgame that the board is in, if the cache has it and that endgame is still
/// worth playing for. A table knows nothing of a move that shifts a wall, so that keeps the search's price.
Advice withEndgameTable(const Coach& coach, Advice advice, const Board& board, const Rules& rules);

/// `searched` is the advice on `board` at `hintLevel`.
Hint hintFrom(const Coach& coach, const Advice& searched, const Board& board, const Rules& rules);
Hint hintOn(const Coach& coach, const Board& board, const Rules& rules, const std::stop_token& stop = {});

/// Without its outlook and luck.
GradedMove gradedBy(const Hint& hint, Direction played);

/// How safe each move leaves the board for a person, 0 to 1, over the new tiles that can follow it.
MoveValues outlooksOn(const Coach& coach, const Board& board, const Rules& rules);

} // namespace twenty48::coach
