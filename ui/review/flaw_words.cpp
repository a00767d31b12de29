#include "ui/review/flaw_words.h"

#include "ui/words.h"

#include <QLocale>

namespace twenty48::ui {
namespace {

using FlawKind = coach::Flaw::Kind;

QString tileOf(const coach::Flaw& flaw, std::size_t index = 0)
{
    return index < flaw.tiles.size() ? Words::tile(flaw.tiles[index]) : QString();
}

QString tilesOf(const coach::Flaw& flaw)
{
    QStringList tiles;
    for (const Tile tile : flaw.tiles)
        tiles << Words::tile(tile);
    // The list is part of a sentence, so it follows the language and not the region's formats.
    return QLocale(FlawWords::tr("en_GB", "the locale whose word for \"and\" joins a list")).createSeparatedList(tiles);
}

QString chanceText(int percent)
{
    return Words::percent(percent / 100.0);
}

} // namespace

QString FlawWords::fault(const coach::Flaw& flaw, Direction played)
{
    const QString move = Words::direction(played);
    const QString tile = tileOf(flaw);
    const QString chance = chanceText(flaw.amount);
    switch (flaw.kind) {
    case FlawKind::EndsGame:
        return tr("You played %1, which ends the game.").arg(move);
    case FlawKind::RisksEnd:
        return tr("You played %1, which gives the next tile a %2 chance to end the game.").arg(move, chance);
    case FlawKind::RisksEndSoon:
        return tr("You played %1, after which the game ends within a few moves %2 of the time.").arg(move, chance);
    case FlawKind::LeavesCorner:
        return tr("You played %1, which takes %2 out of its corner.").arg(move, tile);
    case FlawKind::LiftsRow:
        //: %2 is one tile or a list of tiles.
        return tr("You played %1, which lifts %2 off the wall, where a new tile can land.").arg(move, tilesOf(flaw));
    case FlawKind::RisksCorner:
        return tr("You played %1, after which the next tile forces %2 out of its corner %3 of the time.")
            .arg(move, tile, chance);
    case FlawKind::RisksLift:
        return tr("You played %1, after which your only move is away from the anchor row's wall %2 of the time.")
            .arg(move, chance);
    case FlawKind::MissesCorner:
        return tr("You played %1, which leaves your largest tile out of the corners.").arg(move);
    case FlawKind::OpensRow:
        return tr("You played %1, which leaves the anchor row free to slide.").arg(move);
    case FlawKind::MissesMerge:
        return tr("You played %1, which passes over the two %2 tiles.").arg(move, tile);
    case FlawKind::BreaksPair:
        return tr("You played %1, which does not line up two %2 tiles.").arg(move, tile);
    case FlawKind::TrapsTile:
        return tr("You played %1, which leaves the %2 trapped among larger tiles.").arg(move, tile);
    case FlawKind::WedgesTile:
        return tr("You played %1, which wedges the %2 between %3 and %4.")
            .arg(move, tile, tileOf(flaw, 1), tileOf(flaw, 2));
    case FlawKind::SplitsChain:
        return tr("You played %1, which leaves no %2 beside %3.").arg(move, tile, tileOf(flaw, 1));
    case FlawKind::PartsTwins:
        return tr("You played %1, which keeps two %2 tiles apart.").arg(move, tile);
    case FlawKind::StraysTile:
        return tr("You played %1, which leaves %2 further from %3.").arg(move, tile, tileOf(flaw, 1));
    case FlawKind::FewerPairs:
        return tr("You played %1, which leaves fewer pairs ready to merge.").arg(move);
    case FlawKind::LeavesWall:
        return tr("You played %1, which leaves %2 in the middle, in the way of other tiles.").arg(move, tile);
    case FlawKind::CrowdsLater:
        return tr("You played %1. Two moves later you can expect at best %2 free cells.")
            .arg(move, Words::decimal(flaw.amount / 10.0));
    case FlawKind::CrowdsBoard:
        return tr("You played %1, which leaves %n cell(s) fewer free.", nullptr, flaw.amount).arg(move);
    case FlawKind::BreaksOrder:
        return tr("You played %1, which leaves the tiles around %2 out of order.").arg(move, tile);
    case FlawKind::WorseLater:
        break;
    }
    return tr("You played %1, which leads to harder boards a few moves on.").arg(move);
}

QString FlawWords::remedy(const coach::Flaw& flaw, Direction better)
{
    const QString move = Words::direction(better);
    switch (flaw.kind) {
    case FlawKind::EndsGame:
    case FlawKind::RisksEnd:
    case FlawKind::RisksEndSoon:
    case FlawKind::RisksCorner:
    case FlawKind::RisksLift:
        return flaw.betterAmount == 0 ? tr("%1 runs no such risk.").arg(move)
                                      : tr("After %1 the risk is %2.").arg(move, chanceText(flaw.betterAmount));
    case FlawKind::LeavesCorner:
        return tr("%1 keeps it there.").arg(move);
    case FlawKind::LiftsRow:
        return tr("%1 keeps the anchor row on its wall.").arg(move);
    case FlawKind::MissesCorner:
        return tr("%1 puts %2 in one.").arg(move, tileOf(flaw));
    case FlawKind::OpensRow:
        return tr("After %1 it is full, and holds still.").arg(move);
    case FlawKind::MissesMerge:
        return tr("%1 merges them.").arg(move);
    case FlawKind::BreaksPair:
        return tr("After %1 they are ready to merge.").arg(move);
    case FlawKind::TrapsTile:
    case FlawKind::WedgesTile:
        return tr("%1 avoids that.").arg(move);
    case FlawKind::SplitsChain:
        return tr("After %1 they are side by side, as a chain.").arg(move);
    case FlawKind::PartsTwins:
    case FlawKind::StraysTile:
        return tr("After %1 they are closer together.").arg(move);
    case FlawKind::FewerPairs:
        return tr("%1 lines up more.").arg(move);
    case FlawKind::LeavesWall:
        return tr("After %1 it is against a wall.").arg(move);
    case FlawKind::CrowdsLater:
        return tr("After %1 you can expect %2.").arg(move, Words::decimal(flaw.betterAmount / 10.0));
    case FlawKind::CrowdsBoard:
        return tr("%1 merges more.").arg(move);
    case FlawKind::BreaksOrder:
        return tr("%1 lines them up better, from large to small.").arg(move);
    case FlawKind::WorseLater:
        break;
    }
    return tr("%1 was best.").arg(move);
}

QString FlawWords::merit(const coach::Flaw& flaw)
{
    const QString tile = tileOf(flaw);
    switch (flaw.kind) {
    case FlawKind::EndsGame:
    case FlawKind::RisksEnd:
    case FlawKind::RisksEndSoon:
        return tr("Lowers the risk of losing");
    case FlawKind::LeavesCorner:
    case FlawKind::RisksCorner:
        return tr("Keeps %1 in its corner").arg(tile);
    case FlawKind::LiftsRow:
    case FlawKind::RisksLift:
        return tr("Keeps the anchor row on its wall");
    case FlawKind::MissesCorner:
        return tr("Puts %1 in a corner").arg(tile);
    case FlawKind::OpensRow:
        return tr("Leaves the anchor row full");
    case FlawKind::MissesMerge:
        return tr("Merges two %1 tiles").arg(tile);
    case FlawKind::BreaksPair:
        return tr("Lines up two %1 tiles").arg(tile);
    case FlawKind::TrapsTile:
    case FlawKind::WedgesTile:
        return tr("Avoids trapping the %1").arg(tile);
    case FlawKind::SplitsChain:
        return tr("Leaves %1 beside %2").arg(tile, tileOf(flaw, 1));
    case FlawKind::PartsTwins:
        return tr("Leaves two %1 tiles closer").arg(tile);
    case FlawKind::StraysTile:
        return tr("Leaves %1 closer to %2").arg(tile, tileOf(flaw, 1));
    case FlawKind::FewerPairs:
        return tr("Lines up more pairs");
    case FlawKind::LeavesWall:
        return tr("Leaves %1 against a wall").arg(tile);
    case FlawKind::CrowdsLater:
        return tr("Makes room for the next moves");
    case FlawKind::CrowdsBoard:
        return tr("Frees more cells");
    case FlawKind::BreaksOrder:
        return tr("Keeps the tiles in order");
    case FlawKind::WorseLater:
        break;
    }
    return tr("Leads to easier boards");
}

QString FlawWords::habit(coach::Habit kind)
{
    switch (kind) {
    case coach::Habit::NoCorner:
        return tr("Playing without a corner");
    case coach::Habit::LeavesCorner:
        return tr("Leaving the corner");
    case coach::Habit::LiftsAnchorRow:
        return tr("Lifting the anchor row");
    case coach::Habit::MissesMerge:
        return tr("Passing over a merge");
    case coach::Habit::TrapsTile:
        return tr("Trapping a small tile");
    case coach::Habit::BreaksChain:
        return tr("Breaking the chain");
    case coach::Habit::RisksEnd:
        break;
    }
    return tr("Risking the end");
}

QString FlawWords::advice(coach::Habit kind)
{
    switch (kind) {
    case coach::Habit::NoCorner:
        return tr("Pick one corner, and keep your largest tile in it all game.");
    case coach::Habit::LeavesCorner:
        return tr("Slide away from the corner only when its row is full.");
    case coach::Habit::LiftsAnchorRow:
        return tr("Your largest tiles lie along one wall. Move away from that wall only when you must.");
    case coach::Habit::MissesMerge:
        return tr("Look for pairs before each move: every merge frees a cell.");
    case coach::Habit::TrapsTile:
        return tr("Keep small tiles together, away from the large ones, where they can still merge.");
    case coach::Habit::BreaksChain:
        return tr("Keep each tile beside its equal or its double, so that one merge leads to the next.");
    case coach::Habit::RisksEnd:
        break;
    }
    return tr("On a crowded board, slow down, and check that a pair will be left after your move.");
}

} // namespace twenty48::ui
