#include "ui/review/coach_words.h"

#include "ui/words.h"

namespace twenty48::ui {

Certainty certaintyOf(bool exact, bool rough)
{
    return rough ? Certainty::Rough : exact ? Certainty::Exact : Certainty::Estimated;
}

std::optional<Certainty> certaintyOf(const coach::Verdict& verdict)
{
    return verdict.rough ? std::optional(Certainty::Rough) : std::nullopt;
}

QString CoachWords::grade(coach::Grade value)
{
    return std::array{tr("Best move"), tr("Good"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder"), tr("Forced")}
        [static_cast<std::size_t>(value)];
}

QString CoachWords::luck(coach::Luck value)
{
    return std::array{tr("Bad", "luck"), tr("Average", "luck"), tr("Good", "luck")}[static_cast<std::size_t>(value)];
}

QString CoachWords::reason(const Rules& rules, const Board& before, Direction played, Direction better)
{
    using coach::Cause;
    const coach::Reason why = coach::explain(rules, before, played, better);
    const QString move = Words::direction(played);
    const QString tile = Words::tile(why.tile);
    switch (why.cause) {
    case Cause::EndsGame:
        return tr("You played %1, which ends the game.").arg(move);
    case Cause::RisksEnd:
        return tr("You played %1, which gives the next tile a %2 chance to end the game.")
            .arg(move, Words::percent(why.amount / 100.0));
    case Cause::LeavesCorner:
        return tr("You played %1, which takes %2 out of its corner.").arg(move, tile);
    case Cause::RisksCorner:
        return tr("You played %1, after which the next tile can force %2 out of its corner.").arg(move, tile);
    case Cause::MissesMerge:
        return tr("You played %1, which misses the merge into %2.").arg(move, tile);
    case Cause::BreaksPair:
        return tr("You played %1, which does not line up the two %2 tiles.").arg(move, tile);
    case Cause::TrapsTile:
        return tr("You played %1, which traps a %2 among larger tiles.").arg(move, tile);
    case Cause::CrowdsBoard:
        return tr("You played %1, which leaves %n cell(s) fewer free.", nullptr, why.amount).arg(move);
    case Cause::BreaksOrder:
        return tr("You played %1, which puts the large tiles out of order.").arg(move);
    case Cause::WorseLater:
        break;
    }
    return tr("You played %1, which leads to harder boards a few moves on.").arg(move);
}

QString CoachWords::verdict(const Rules& rules, const Board& before, const coach::Verdict& judged)
{
    const QString played = Words::direction(judged.played);
    const QString best = Words::direction(judged.best);
    switch (judged.grade) {
    case coach::Grade::Forced:
        return tr("%1 was the only move.").arg(played);
    case coach::Grade::Best:
        return tr("You played %1, and nothing was better.").arg(played);
    case coach::Grade::Good:
        return tr("You played %1. %2 was only a little better.").arg(played, best);
    default:
        //: %1 is a whole sentence on the move that was played; %2 is a direction.
        return tr("%1 %2 was best.").arg(reason(rules, before, judged.played, judged.best), best);
    }
}

QString CoachWords::costCaption(std::optional<Certainty> certainty)
{
    return qualified(tr("Cost, as a share of the points still to come"), certainty);
}

QString CoachWords::cost(const coach::Verdict& judged, std::optional<Certainty> certainty)
{
    //: %1 is a direction; %2 is a percentage.
    const QString text =
        tr("%1 costs %2 of the points still to come").arg(Words::direction(judged.played), Words::price(judged.loss()));
    return tr("%1.").arg(qualified(text, certainty));
}

QString CoachWords::solving(double done)
{
    return tr("Solving this board exactly: %1").arg(Words::percent(done));
}

QString CoachWords::qualified(const QString& text, std::optional<Certainty> certainty)
{
    if (!certainty)
        return text;
    const std::array patterns{tr("%1 (exact)"), tr("%1 (estimated)"), tr("%1 (rough)")};
    return patterns[static_cast<std::size_t>(*certainty)].arg(text);
}

} // namespace twenty48::ui
