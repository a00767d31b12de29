#pragma once

#include "engine/coach/review.h"
#include "engine/coach/review/flaw.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// Flaws and habits as sentences.
class FlawWords {
    Q_DECLARE_TR_FUNCTIONS(FlawWords)

public:
    /// "You played Up, which lifts 256 and 128 off the wall."
    static QString fault(const coach::Flaw& flaw, Direction played);
    /// To follow `fault`: "Down keeps the anchor row on its wall."
    static QString remedy(const coach::Flaw& flaw, Direction better);
    /// A few words on the move that avoids the flaw: "Merges the two 32 tiles".
    static QString merit(const coach::Flaw& flaw);

    /// A title.
    static QString habit(coach::Habit kind);
    /// One sentence on how to be rid of it.
    static QString advice(coach::Habit kind);
};

} // namespace twenty48::ui
