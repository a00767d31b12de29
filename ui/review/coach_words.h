#pragma once

#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/review.h"
#include "engine/coach/review/flaw.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// How far a price can be trusted.
enum class Certainty : std::uint8_t { Exact, Estimated, Rough };

Certainty certaintyOf(bool exact, bool rough);

/// The coach's findings as sentences.
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    static QString grade(coach::Grade value);
    static QString luck(coach::Luck value);
    /// On a move that was forced, best, good or not graded.
    static QString unflagged(const coach::GradedMove& judged);
    /// With the language's full stop.
    static QString sentence(const QString& phrase);

    /// Names the unit of the prices that are shown beside it.
    static QString costCaption(Certainty certainty);
    /// In an endgame: what the best move keeps, against `other`.
    static QString chancesLeft(const coach::MoveValues& chances, Direction other);
    /// Such as "Snake (442) · build 512", or "7 free cells · build 64".
    static QString endgame(const coach::Formation& formation);
    static QString shape(coach::ReadyFormation::Shape shape, bool withPlayersName);
    static QString freeCells(int count);
    static QString build(Tile goal);
    static QString fit(double goodness);
    /// `done` is 0 to 1.
    static QString solving(double done);
};

/// What moves do to a board, in the lessons' words and with no figures.
class FlawWords {
    Q_DECLARE_TR_FUNCTIONS(FlawWords)

public:
    /// A phrase: "256 left its corner".
    static QString harm(const coach::Flaw& flaw);
    /// A sentence on the move that avoids the flaw: "Left keeps 256 in its corner."
    static QString merit(const coach::Merit& merit, Direction best);
    /// Both, after the move that was played.
    static QString comparison(const coach::Flaw& flaw, Direction played, Direction better);

private:
    static QString gain(const coach::Flaw& flaw, Direction better);
};

} // namespace twenty48::ui
