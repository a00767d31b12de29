#pragma once

#include "engine/coach/review/flaw.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// What moves do to a board, in the lessons' words and with no figures.
class FlawWords {
    Q_DECLARE_TR_FUNCTIONS(FlawWords)

public:
    /// A phrase: "256 left its corner".
    static QString harm(const coach::Flaw& flaw);
    /// A sentence, for a move that is not flagged.
    static QString cheapHarm(const coach::Flaw& flaw);
    /// A sentence on the move that avoids the flaw: "Left keeps 256 in its corner."
    static QString merit(const coach::Merit& merit, Direction best);
    /// Both, after the move that was played.
    static QString comparison(const coach::Flaw& flaw, Direction played, Direction better);

private:
    static QString gain(const coach::Flaw& flaw, Direction better);
};

} // namespace twenty48::ui
