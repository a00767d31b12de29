#include "ui/review/report_words.h"

#include "ui/words.h"

namespace twenty48::ui {

QString ReportWords::story(const coach::Report& report)
{
    if (report.milestones.empty())
        return ending(report);
    const Milestone& top = report.milestones.back();
    const QString built = tr("You built %1 at move %2.").arg(Words::tile(top.tile), Words::number(top.moves));
    return (built + ' ' + ending(report)).trimmed();
}

QString ReportWords::ending(const coach::Report& report)
{
    using Kind = coach::Story::Kind;
    const QString tile = Words::tile(report.story.tile);
    const QString move = Words::number(report.story.move.value_or(0) + 1);
    switch (report.story.kind) {
    case Kind::NoCorner:
        if (report.tally.cornerShare < 0.02)
            return tr("Your largest tile had no home: it was hardly ever in a corner.");
        return tr("Your largest tile had no home: it was in a corner for only %1 of the game.")
            .arg(Words::percent(report.tally.cornerShare.value_or(0)));
    case Kind::CornerLost:
        return tr("%1 left its corner at move %2 and never came back.").arg(tile, move);
    case Kind::Trapped:
        return tr("A small %1 was trapped at move %2, and blocked its cell to the end.").arg(tile, move);
    case Kind::TwinsApart:
        return tr("The game ended with two %1 tiles that never met.").arg(tile);
    case Kind::Mistake:
        return tr("The board began to fill for good after a slip at move %1.").arg(move);
    case Kind::LastSlip:
        return tr("The game could have gone on, but for a slip at move %1.").arg(move);
    case Kind::BadTile:
        return tr("The board began to fill for good after an unlucky tile at move %1.").arg(move);
    case Kind::Underway:
        break;
    }
    return tr("The game is still going.");
}

QString ReportWords::storyAtItsMove(const coach::Story& story)
{
    const QString text = story.kind == coach::Story::Kind::CornerLost ? tr("From here on, %1 is out of its corner.")
                                                                      : tr("From here on, the small %1 is trapped.");
    return text.arg(Words::tile(story.tile));
}

QString ReportWords::praise(const coach::Praise& praise)
{
    using Kind = coach::Praise::Kind;
    const QString move = Words::number(praise.move + 1);
    const QString share = Words::percent(praise.share);
    switch (praise.kind) {
    case Kind::Comeback:
        return tr("At move %1 your chance of building %2 was down to %3, and you built it.")
            .arg(move, Words::tile(praise.tile), share);
    case Kind::HeldCorner:
        return tr("Your largest tile stayed in a corner for %1 of the game.").arg(share);
    case Kind::OnlyMove:
        return tr("At move %1 you found the one good move. Any other would have cost at least %2.").arg(move, share);
    case Kind::CleanRun:
        break;
    }
    return tr("From move %1 to move %2 you made no mistake.").arg(move, Words::number(praise.move + praise.length));
}

QString ReportWords::frequency(coach::Habit habit, const coach::HabitTally& tally,
                               const std::optional<coach::HabitTally>& lastGame)
{
    const auto timesIn = [habit](const coach::HabitTally& game) { return game.times[indexOf(habit)]; };
    const auto times = static_cast<int>(timesIn(tally));
    const QString here =
        habit == coach::Habit::NoCorner ? Words::moveCount(timesIn(tally)) : tr("%Ln time(s)", nullptr, times);
    return Words::joined(
        {here, lastGame ? tr("%1 in your last game").arg(Words::number(timesIn(*lastGame))) : QString()});
}

QString ReportWords::trial(const coach::TrialGames& trial, Direction played, Direction better)
{
    //: %1 is a tile; %2 and %4 are percentages; %3 and %5 are directions.
    return tr("In trial games, a player who follows the lessons built %1 in %2 after %3, and in %4 after %5.")
        .arg(Words::tile(trial.goal), Words::percent(trial.afterBetter), Words::direction(better),
             Words::percent(trial.afterPlayed), Words::direction(played));
}

QString ReportWords::standing(coach::Standing value)
{
    switch (value) {
    case coach::Standing::Beginner:
        return tr("Beginner");
    case coach::Standing::Improver:
        return tr("Improver");
    case coach::Standing::Steady:
        return tr("Steady");
    case coach::Standing::Strong:
        return tr("Strong");
    case coach::Standing::Expert:
        break;
    }
    return tr("Expert");
}

QString ReportWords::trend(const coach::Progress::HabitTrend& habit)
{
    QString rate = tr("%1 in 100 moves").arg(Words::decimal(habit.rate));
    switch (habit.trend) {
    case coach::Trend::Rarer:
        return Words::joined({rate, tr("getting rarer")});
    case coach::Trend::Steady:
        return Words::joined({rate, tr("about the same")});
    case coach::Trend::Commoner:
        return Words::joined({rate, tr("getting more frequent")});
    case coach::Trend::Unknown:
        break;
    }
    return rate;
}

} // namespace twenty48::ui
