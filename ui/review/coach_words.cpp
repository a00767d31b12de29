#include "ui/review/coach_words.h"

#include "ui/words.h"

namespace twenty48::ui {
namespace {

QString tileOf(const coach::Flaw& flaw, std::size_t index = 0)
{
    return index < flaw.tiles.size() ? Words::tile(flaw.tiles[index]) : QString();
}

} // namespace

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
    case coach::Grade::Ungraded:
        return tr("Not graded");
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
    if (judged.grade == coach::Grade::Ungraded)
        return tr("You played %1. The coach would play %2, but cannot tell what the difference costs.")
            .arg(played, Words::direction(judged.best));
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

QString CoachWords::endgame(const coach::Formation& formation)
{
    const std::optional<coach::ReadyFormation> ready = coach::readyFormationLike(formation);
    const bool isNamed = ready && !ready->playersName().empty();
    return Words::joined({ready ? shape(ready->shape, isNamed) : QString(),
                          isNamed ? QString() : freeCells(formation.freeCells()), build(formation.goal())});
}

QString CoachWords::shape(coach::ReadyFormation::Shape shape, bool withPlayersName)
{
    using enum coach::ReadyFormation::Shape;
    const QString ours = shape == Snake          ? tr("Snake")
                         : shape == Block        ? tr("Corner block")
                         : shape == T            ? tr("Square and column")
                         : shape == SlidingSnake ? tr("Sliding snake")
                                                 : tr("Sliding block");
    const std::string theirs(coach::ReadyFormation{shape, 10, {}}.playersName());
    return withPlayersName ? QStringLiteral("%1 (%2)").arg(ours, QString::fromStdString(theirs)) : ours;
}

QString CoachWords::freeCells(int count)
{
    return tr("%n free cell(s)", nullptr, count);
}

QString CoachWords::build(Tile goal)
{
    return tr("build %1").arg(Words::tile(goal));
}

QString CoachWords::fit(double goodness)
{
    return tr("Goodness of fit %1").arg(Words::chance(goodness));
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
    return tr("On this board the coach can price only a risk of losing soon");
}

QString FlawWords::harm(const coach::Flaw& flaw)
{
    using enum coach::Flaw::Kind;
    const QString tile = tileOf(flaw);
    switch (flaw.kind) {
    case EndsGame:
        return tr("Any new tile would end the game");
    case RisksEnd:
        return tr("One new tile could end the game");
    case RisksEndSoon:
        return tr("The game could end in a few moves");
    case LeavesCorner:
        return tr("%1 left its corner").arg(tile);
    case LiftsRow:
        return tr("The anchor row left its wall");
    case RisksCorner:
        return tr("A new tile could force %1 from its corner").arg(tile);
    case RisksLift:
        return tr("A new tile could force the anchor row off its wall");
    case MissesCorner:
        return tr("%1 stayed out of the corners").arg(tile);
    case OpensRow:
        return tr("The anchor row was left free to slide");
    case MissesMerge:
        return tr("The two %1 tiles did not merge").arg(tile);
    case BreaksPair:
        return tr("Two %1 tiles were not lined up").arg(tile);
    case TrapsTile:
        return tr("The %1 was trapped among larger tiles").arg(tile);
    case WedgesTile:
        return tr("The %1 was wedged between %2 and %3").arg(tile, tileOf(flaw, 1), tileOf(flaw, 2));
    case SplitsChain:
        return tr("No %1 ended up beside %2").arg(tile, tileOf(flaw, 1));
    case PartsTwins:
        return tr("Two %1 tiles stayed apart").arg(tile);
    case LeavesWall:
        return tr("%1 was left in the middle").arg(tile);
    case CrowdsLater:
    case CrowdsBoard:
        return tr("The board was left more crowded");
    case BreaksOrder:
        return tr("The tiles around %1 fell out of order").arg(tile);
    case WorseLater:
        break;
    }
    return tr("The next moves became harder");
}

QString FlawWords::gain(const coach::Flaw& flaw, Direction better)
{
    using enum coach::Flaw::Kind;
    const QString move = Words::direction(better);
    const QString tile = tileOf(flaw);
    switch (flaw.kind) {
    case EndsGame:
    case RisksEnd:
    case RisksEndSoon:
        return tr("%1 lowers the risk of losing").arg(move);
    case LeavesCorner:
    case RisksCorner:
        return tr("%1 keeps %2 in its corner").arg(move, tile);
    case LiftsRow:
    case RisksLift:
        return tr("%1 keeps the anchor row on its wall").arg(move);
    case MissesCorner:
        return tr("%1 puts %2 in a corner").arg(move, tile);
    case OpensRow:
        return tr("%1 leaves the anchor row full").arg(move);
    case MissesMerge:
        return tr("%1 merges the two %2 tiles").arg(move, tile);
    case BreaksPair:
        return tr("%1 lines up two %2 tiles").arg(move, tile);
    case TrapsTile:
    case WedgesTile:
        return tr("%1 keeps the %2 from being trapped").arg(move, tile);
    case SplitsChain:
        return tr("%1 leaves %2 beside %3").arg(move, tile, tileOf(flaw, 1));
    case PartsTwins:
        return tr("%1 leaves two %2 tiles closer together").arg(move, tile);
    case LeavesWall:
        return tr("%1 leaves %2 against a wall").arg(move, tile);
    case CrowdsLater:
        return tr("%1 makes room for the next moves").arg(move);
    case CrowdsBoard:
        return tr("%1 frees more cells").arg(move);
    case BreaksOrder:
        return tr("%1 keeps the tiles in order").arg(move);
    case WorseLater:
        break;
    }
    return tr("%1 leads to easier boards").arg(move);
}

QString FlawWords::merit(const coach::Merit& merit, Direction best)
{
    const QString phrase = gain(merit.avoided, best);
    //: %1 is a whole clause, such as "Up merges the two 64 tiles".
    return merit.costsCorner ? tr("%1, which is worth leaving the corner for.").arg(phrase)
                             : CoachWords::sentence(phrase);
}

QString FlawWords::comparison(const coach::Flaw& flaw, Direction played, Direction better)
{
    return QStringList{tr("You played %1.").arg(Words::direction(played)), CoachWords::sentence(harm(flaw)),
                       merit({flaw}, better)}
        .join(' ');
}

} // namespace twenty48::ui
