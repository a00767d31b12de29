#include "ui/review/report_words.h"

#include "ui/words.h"

namespace twenty48::ui {

QString ReportWords::story(const coach::Story& story)
{
    using enum coach::Story::Kind;
    const QString tile = Words::tile(story.tile);
    switch (story.kind) {
    case Won:
        return tr("You won, and built %1.").arg(tile);
    case OutOfTime:
        return tr("You built %1 in the time.").arg(tile);
    case NoCorner:
        return tr("You built %1, mostly without a corner.").arg(tile);
    case Error:
        return storyOfError(story.habit).arg(tile);
    case BadTile:
        return tr("You built %1, then had an unlucky tile.").arg(tile);
    case OutOfRoom:
        return tr("You built %1, then ran out of room.").arg(tile);
    case Underway:
        break;
    }
    return tr("You have built %1 so far.").arg(tile);
}

QString ReportWords::storyOfError(std::optional<coach::Habit> habit)
{
    using enum coach::Habit;
    switch (habit.value_or(RisksEnd)) {
    case NoCorner:
        return tr("You built %1, then missed a way into the corner.");
    case LeavesCorner:
        return tr("You built %1, then let go of the corner.");
    case LiftsAnchorRow:
        return tr("You built %1, then let go of the anchor row.");
    case MissesMerge:
        return tr("You built %1, then passed over a merge.");
    case TrapsTile:
        return tr("You built %1, then trapped a small tile.");
    case BreaksChain:
        return tr("You built %1, then broke the chain.");
    case RisksEnd:
        break;
    }
    return tr("You built %1, then one move turned the game.");
}

QString ReportWords::level(const coach::Summary& summary, std::optional<double> usual)
{
    if (summary.rough)
        return tr("On these boards the coach flags only risks that it can demonstrate.");
    if (!summary.isTelling)
        return tr("There were too few real decisions to rate your play.");
    //: %1 is a level, such as "Steady".
    const QString rated = tr("%1: accuracy %2 of 100.").arg(standing(summary.accuracy)).arg(qRound(summary.accuracy));
    return usual ? rated + ' ' + tr("Your usual is %1.").arg(qRound(*usual)) : rated;
}

QString ReportWords::standing(double accuracy)
{
    const std::array names{tr("Beginner"), tr("Improver"), tr("Steady"), tr("Strong"), tr("Expert")};
    return names[qToUnderlying(coach::standingAt(qRound(accuracy)))];
}

QString ReportWords::skill(coach::Habit habit)
{
    using enum coach::Habit;
    switch (habit) {
    case NoCorner:
        return tr("Reach the corner");
    case LeavesCorner:
        return tr("Keep your corner");
    case LiftsAnchorRow:
        return tr("Hold the anchor row");
    case MissesMerge:
        return tr("Take your merges");
    case TrapsTile:
        return tr("Keep small tiles free");
    case BreaksChain:
        return tr("Build a chain");
    case RisksEnd:
        break;
    }
    return tr("Survive a full board");
}

QString ReportWords::goal(const coach::Goal& goal)
{
    using enum coach::Habit;
    if (!goal.habit)
        return tr("Build %1.").arg(Words::tile(goal.tile));
    switch (*goal.habit) {
    case NoCorner:
        return tr("Keep your largest tile in one corner.");
    case LeavesCorner:
        return tr("Fill the anchor row before you slide along it.");
    case LiftsAnchorRow:
        return tr("Keep your largest tiles against their wall.");
    case MissesMerge:
        return tr("Look for pairs before each move.");
    case TrapsTile:
        return tr("Keep small tiles away from the large ones.");
    case BreaksChain:
        return tr("Keep each tile beside its equal or its double.");
    case RisksEnd:
        break;
    }
    return tr("On a full board, make sure a pair will be left.");
}

QString ReportWords::outcome(const coach::Goal& goal, coach::Goal::Outcome outcome)
{
    using enum coach::Goal::Outcome;
    return (outcome == Met      ? tr("Goal met: %1")
            : outcome == Closer ? tr("Getting closer: %1")
                                : tr("Not yet: %1"))
        .arg(ReportWords::goal(goal));
}

} // namespace twenty48::ui
