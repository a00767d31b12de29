#include "app/cli/report_text.h"

#include "app/cli/json.h"

#include <QStringList>

namespace twenty48::cli {
namespace {

QString describeStory(const coach::Report& report)
{
    using Kind = coach::Story::Kind;
    const quint64 tile = report.story.tile.value();
    const std::size_t move = report.story.move.value_or(0) + 1;
    switch (report.story.kind) {
    case Kind::NoCorner:
        return QString("The largest tile was in a corner for %1% of the game.")
            .arg(qRound(100 * report.tally.cornerShare.value_or(0)));
    case Kind::CornerLost:
        return QString("The %1 left its corner at move %2 and never came back.").arg(tile).arg(move);
    case Kind::Trapped:
        return QString("A small %1 was trapped at move %2, and blocked its cell to the end.").arg(tile).arg(move);
    case Kind::TwinsApart:
        return QString("The game ended with two %1s that never met.").arg(tile);
    case Kind::Mistake:
        return QString("The board began to fill for good after a slip at move %1.").arg(move);
    case Kind::LastSlip:
        return QString("The game could have gone on, but for a slip at move %1.").arg(move);
    case Kind::BadTile:
        return QString("The board began to fill for good after an unlucky tile at move %1.").arg(move);
    case Kind::Underway:
        break;
    }
    return "The game is still going.";
}

} // namespace

QString describeFlaw(const coach::Flaw& flaw)
{
    using Kind = coach::Flaw::Kind;
    QStringList tiles;
    for (const Tile tile : flaw.tiles)
        tiles << QString::number(tile.value());
    const QString tile = tiles.value(0);
    switch (flaw.kind) {
    case Kind::EndsGame:
        return "It ends the game, whatever tile comes next.";
    case Kind::RisksEnd:
        return QString("It leaves a %1% chance that the next tile ends the game.").arg(flaw.amount);
    case Kind::RisksEndSoon:
        return QString("It leaves a %1% chance that the game ends within a few moves.").arg(flaw.amount);
    case Kind::LeavesCorner:
        return QString("It takes the %1 out of its corner.").arg(tile);
    case Kind::LiftsRow:
        return QString("It lifts the anchor row off its wall: %1.").arg(tiles.join(", "));
    case Kind::RisksCorner:
        return QString("The next tile can force the %1 out of its corner.").arg(tile);
    case Kind::RisksLift:
        return "The next tile can force the anchor row off its wall.";
    case Kind::MissesCorner:
        return QString("The better move puts the %1 in a corner.").arg(tile);
    case Kind::OpensRow:
        return "The better move leaves the anchor row full, so that it cannot slide.";
    case Kind::MissesMerge:
        return QString("It misses the merge into %1.").arg(flaw.tiles.front().doubled().value());
    case Kind::BreaksPair:
        return QString("The better move leaves two %1s ready to merge.").arg(tile);
    case Kind::TrapsTile:
    case Kind::WedgesTile:
        return QString("It shuts the %1 in among larger tiles.").arg(tile);
    case Kind::SplitsChain:
    case Kind::StraysTile:
        return QString("The better move leaves the %1 closer to the %2.").arg(tile, tiles.value(1));
    case Kind::PartsTwins:
        return QString("The better move leaves two %1s closer together.").arg(tile);
    case Kind::FewerPairs:
        return "The better move leaves more pairs ready to merge.";
    case Kind::LeavesWall:
        return QString("It leaves the %1 away from the walls.").arg(tile);
    case Kind::CrowdsLater:
        return QString("Two moves later it leaves %1 empty cells on average, against %2.")
            .arg(flaw.amount / 10.0)
            .arg(flaw.betterAmount / 10.0);
    case Kind::CrowdsBoard:
        return QString("It leaves %1 fewer empty %2.").arg(flaw.amount).arg(flaw.amount == 1 ? "cell" : "cells");
    case Kind::BreaksOrder:
        return "It leaves the large tiles less in order.";
    case Kind::WorseLater:
        break;
    }
    return "The cost shows only some moves later.";
}

QString describeReport(const coach::Report& report)
{
    QStringList lines{describeStory(report)};
    for (const coach::HabitCost& habit : report.habits) {
        lines << QString("Habit     %1: %2 moves, %3% of all that was given up")
                     .arg(toQString(nameOf(habit.habit)))
                     .arg(report.tally.times[indexOf(habit.habit)])
                     .arg(qRound(100 * habit.share));
    }
    return lines.join('\n');
}

} // namespace twenty48::cli
