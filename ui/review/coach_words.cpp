#include "ui/review/coach_words.h"

#include "ui/words.h"

namespace twenty48::ui {

Certainty certaintyOf(bool exact, bool rough)
{
    return rough ? Certainty::Rough : exact ? Certainty::Exact : Certainty::Estimated;
}

QString CoachWords::grade(coach::Grade value)
{
    switch (value) {
    case coach::Grade::Best:
        return tr("Best move");
    case coach::Grade::Good:
        return tr("Good");
    case coach::Grade::Inaccuracy:
        return tr("Inaccuracy");
    case coach::Grade::Mistake:
        return tr("Mistake");
    case coach::Grade::Blunder:
        return tr("Blunder");
    case coach::Grade::Forced:
        break;
    }
    return tr("Forced");
}

QString CoachWords::luck(coach::Luck value)
{
    switch (value) {
    case coach::Luck::Bad:
        return tr("Bad", "luck");
    case coach::Luck::Average:
        return tr("Average", "luck");
    case coach::Luck::Good:
        break;
    }
    return tr("Good", "luck");
}

QString CoachWords::unflagged(const coach::GradedMove& judged)
{
    const QString played = Words::direction(judged.played);
    if (judged.grade == coach::Grade::Forced)
        return tr("%1 was the only move.").arg(played);
    if (judged.grade == coach::Grade::Best)
        return tr("You played %1, and nothing was better.").arg(played);
    return tr("You played %1, which was fine.").arg(played);
}

QString CoachWords::sentence(const QString& phrase)
{
    return tr("%1.").arg(phrase);
}

QString CoachWords::chancesLeft(const coach::MoveValues& chances, Direction other)
{
    const Direction best = coach::bestOf(chances).value_or(other);
    const QString kept = Words::chance(chances[indexOf(best)].value_or(0));
    if (!chances[indexOf(other)])
        return tr("%1 keeps a chance of %2. %3 moves a wall.")
            .arg(Words::direction(best), kept, Words::direction(other));
    return tr("%1 keeps a chance of %2, and %3 only %4.")
        .arg(Words::direction(best), kept, Words::direction(other), Words::chance(*chances[indexOf(other)]));
}

QString CoachWords::solving(double done)
{
    return tr("Solving this board exactly: %1").arg(Words::percent(done));
}

QString CoachWords::costCaption(Certainty certainty)
{
    const QString text = tr("What each move would cost");
    switch (certainty) {
    case Certainty::Exact:
        return tr("%1 (exact)").arg(text);
    case Certainty::Estimated:
        return tr("%1 (estimated)").arg(text);
    case Certainty::Rough:
        break;
    }
    return tr("%1 (rough)").arg(text);
}

} // namespace twenty48::ui
