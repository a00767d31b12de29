#include "ui/learn/puzzle_words.h"

#include "ui/review/coach_words.h"
#include "ui/review/flaw_words.h"
#include "ui/words.h"

namespace twenty48::ui {

QString PuzzleWords::difficulty(coach::Difficulty level)
{
    switch (level) {
    case coach::Difficulty::Easy:
        return tr("Easy");
    case coach::Difficulty::Medium:
        return tr("Medium");
    case coach::Difficulty::Hard:
        break;
    }
    return tr("Hard");
}

QString PuzzleWords::praise(const coach::Puzzle& puzzle)
{
    using Kind = coach::Flaw::Kind;
    const coach::Flaw& flaw = puzzle.trap();
    const QString best = Words::direction(puzzle.verdict.best);
    const QString tempting = Words::direction(puzzle.verdict.played);
    const QString lowRisk = Words::percent(flaw.betterAmount / 100.0);
    const QString highRisk = Words::percent(flaw.amount / 100.0);
    const auto tile = [&](std::size_t index) { return Words::tile(flaw.tiles.at(index)); };
    switch (flaw.kind) {
    case Kind::EndsGame:
    case Kind::RisksEnd:
        return tr("The risk that the next tile ends the game is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::RisksEndSoon:
        return tr("The risk of losing within a few moves is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::RisksCorner:
        return tr("The risk of being forced out of the corner is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::RisksLift:
        return tr("The risk of having to lift the anchor row is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::LeavesCorner:
        return tr("%1 keeps the corner. %2 would take %3 out of it.").arg(best, tempting, tile(0));
    case Kind::LiftsRow:
        return tr("%1 keeps the anchor row on its wall. %2 would lift it.").arg(best, tempting);
    case Kind::MissesCorner:
        return tr("%1 puts %3 in a corner. %2 would leave it outside.").arg(best, tempting, tile(0));
    case Kind::MissesMerge:
        return tr("%1 merges the two %3 tiles. %2 would pass over them.").arg(best, tempting, tile(0));
    case Kind::CrowdsBoard:
        return tr("%1 merges more than %2, and so frees more cells.").arg(best, tempting);
    case Kind::TrapsTile:
        return tr("%2 would trap the %3 among larger tiles. %1 avoids that.").arg(best, tempting, tile(0));
    case Kind::WedgesTile:
        return tr("%2 would wedge the %3 between %4 and %5. %1 avoids that.")
            .arg(best, tempting, tile(0), tile(1), tile(2));
    case Kind::BreaksPair:
        return tr("%1 lines up two %3 tiles for the next move. %2 would not.").arg(best, tempting, tile(0));
    case Kind::SplitsChain:
        return tr("%1 leaves %3 beside %4, as a chain. %2 would not.").arg(best, tempting, tile(0), tile(1));
    default:
        return {}; // No fair puzzle turns on the others.
    }
}

QString PuzzleWords::correction(const coach::Puzzle& puzzle, Direction wrong)
{
    if (puzzle.endgame)
        return CoachWords::chancesLeft(puzzle.endgame->chances, wrong);
    const coach::Flaw& flaw = puzzle.flaws[indexOf(wrong)];
    return FlawWords::fault(flaw, wrong) + ' ' + FlawWords::remedy(flaw, puzzle.verdict.best);
}

} // namespace twenty48::ui
