#include "engine/coach/teaching/puzzle.h"

#include "engine/coach/review/verdict.h"
#include "engine/coach/teaching/anchor.h"
#include "engine/move.h"
#include "engine/optionals.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// A person can check it at a glance, which is not so for order or distance.
bool showsOnTheBoard(const Flaw& flaw)
{
    using enum Flaw::Kind;
    constexpr std::array kinds{EndsGame,    RisksEnd,  RisksEndSoon, LeavesCorner, LiftsRow,
                               RisksCorner, RisksLift, MissesCorner, OpensRow,     MissesMerge,
                               BreaksPair,  TrapsTile, WedgesTile,   SplitsChain,  CrowdsBoard};
    return std::ranges::count(kinds, flaw.kind) > 0;
}

/// Large enough to be the point of a puzzle. A pair of twos is seldom why a move is best.
bool isPlain(const Flaw& flaw)
{
    constexpr Tile leastTile = Tile::fromRank(3);
    constexpr int leastRisk = 10;
    switch (flaw.kind) {
    case Flaw::Kind::MissesMerge:
    case Flaw::Kind::BreaksPair:
    case Flaw::Kind::SplitsChain:
        return flaw.tiles.front() >= leastTile;
    case Flaw::Kind::CrowdsBoard:
        return flaw.amount >= 2;
    case Flaw::Kind::EndsGame:
    case Flaw::Kind::RisksEnd:
    case Flaw::Kind::RisksEndSoon:
    case Flaw::Kind::RisksCorner:
    case Flaw::Kind::RisksLift:
        return flaw.amount >= leastRisk && flaw.amount >= 2 * flaw.betterAmount;
    case Flaw::Kind::LeavesCorner:
    case Flaw::Kind::LiftsRow:
    case Flaw::Kind::MissesCorner:
    case Flaw::Kind::TrapsTile:
    case Flaw::Kind::WedgesTile:
        return true;
    default:
        return false;
    }
}

bool isGrave(const Flaw& flaw)
{
    return flaw.givesAway() || flaw.habit() == Habit::RisksEnd;
}

bool keepsItsCorner(const Board& board, Direction move)
{
    const std::optional<Anchor> anchor = anchorOf(board);
    return !anchor || slide(board, move).board[anchor->corner] >= board.topTile();
}

std::vector<Direction> wrongMovesOf(const Verdict& verdict)
{
    std::vector<Direction> moves;
    std::ranges::copy_if(allDirections, std::back_inserter(moves),
                         [&](Direction move) { return move != verdict.best && verdict.losses[indexOf(move)]; });
    return moves;
}

} // namespace

Puzzle Puzzle::of(const Rules& rules, const Board& board, const Verdict& verdict)
{
    Puzzle puzzle{rules, board, verdict, {}, FirstGlance(rules, board, verdict.best).difficulty};
    for (const Direction move : wrongMovesOf(verdict))
        puzzle.flaws[indexOf(move)] = flawOf(rules, board, move, verdict.best);
    return puzzle;
}

Puzzle Puzzle::of(const Board& board, const EndgameSlip& slip)
{
    Rules rules = Rules::classic(board.size());
    rules.foursPercent = slip.formation.endgame().foursPercent;
    return {rules, board, verdictByChances(board, slip.chances, slip.played), {}, Difficulty::Hard, slip};
}

bool Puzzle::isSolvedBy(Direction move) const
{
    return verdict.losses[indexOf(move)].value_or(1) < clearLead;
}

bool Puzzle::isFair() const
{
    if (leadOf(verdict.losses) < clearLead || !isPlain(trap()))
        return false;
    const bool escapesTheEnd = habit() == Habit::RisksEnd;
    if (!escapesTheEnd && !keepsItsCorner(board, verdict.best))
        return false;
    return std::ranges::all_of(wrongMovesOf(verdict), [&](Direction move) {
        const Flaw& flaw = flaws[indexOf(move)];
        return showsOnTheBoard(flaw) &&
               (flaw.habit() == Habit::RisksEnd || !isGrave(flawOf(rules, board, verdict.best, move)));
    });
}

int legalMoveCount(const MoveLosses& losses)
{
    return countPresent(losses);
}

float leadOf(const MoveLosses& losses)
{
    MoveLosses sorted = losses;
    std::ranges::sort(sorted, {}, [](std::optional<float> loss) { return loss.value_or(2); });
    return sorted[1].value_or(0);
}

Direction temptingMove(const FirstGlance& glance, const MoveLosses& losses, Direction best)
{
    return std::ranges::max(wrongMovesOf({.best = best, .losses = losses}), {}, [&](Direction move) {
        return std::pair(glance.votes[indexOf(move)], -losses[indexOf(move)].value_or(0));
    });
}

std::optional<Puzzle> puzzleOn(const Advice& advice, const Rules& rules, const Board& board)
{
    const MoveLosses losses = lossesOf(advice);
    if (!advice.move || leadOf(losses) < clearLead)
        return std::nullopt;
    Verdict verdict{.best = *advice.move, .losses = losses, .rough = advice.rough};
    verdict.played = temptingMove(FirstGlance(rules, board, verdict.best), losses, verdict.best);
    verdict.grade = gradeOf(advice, board, verdict.played);
    Puzzle puzzle = Puzzle::of(rules, board, verdict);
    return puzzle.isFair() ? std::optional(std::move(puzzle)) : std::nullopt;
}

} // namespace twenty48::coach
