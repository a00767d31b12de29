#include "engine/coach/teaching/flaw.h"

#include "engine/coach/teaching/comparison.h"
#include "engine/move.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

using Finding = Comparison::Finding;

constexpr Tile eight = Tile::fromRank(3);
constexpr Tile sixteen = Tile::fromRank(4);

} // namespace

std::optional<Habit> Flaw::habit() const
{
    // A difference among the smallest tiles describes a move, but is seldom why it was worse.
    const auto ifPlain = [](Habit habit, bool plain) { return plain ? std::optional(habit) : std::nullopt; };
    switch (kind) {
    case Kind::EndsGame:
    case Kind::RisksEnd:
    case Kind::RisksEndSoon:
        return Habit::RisksEnd;
    case Kind::LeavesCorner:
    case Kind::RisksCorner:
        return Habit::LeavesCorner;
    case Kind::LiftsRow:
    case Kind::RisksLift:
        return Habit::LiftsAnchorRow;
    case Kind::MissesCorner:
        return Habit::NoCorner;
    case Kind::MissesMerge:
        return ifPlain(Habit::MissesMerge, tiles.front() >= eight);
    case Kind::CrowdsBoard:
        return ifPlain(Habit::MissesMerge, amount > 1);
    case Kind::TrapsTile:
    case Kind::WedgesTile:
        return Habit::TrapsTile;
    case Kind::BreaksPair:
    case Kind::SplitsChain:
        return ifPlain(Habit::BreaksChain, tiles.front() >= sixteen);
    default:
        break;
    }
    return std::nullopt;
}

Flaw flawOf(const Rules& rules, const Board& before, Direction played, Direction better)
{
    if (!canMove(before, played) || !canMove(before, better))
        return {};
    using Question = Finding (*)(const Comparison&);
    // The gravest first. Most are asked twice: of large tiles early, and of any tiles when nothing else shows.
    constexpr std::array<Question, 26> questions{
        [](const Comparison& moves) { return moves.riskOfEnd(); },
        [](const Comparison& moves) { return moves.anchorGivenAway(); },
        [](const Comparison& moves) { return moves.riskOfEndSoon(10); },
        [](const Comparison& moves) { return moves.anchorAtRisk(); },
        [](const Comparison& moves) { return moves.mergeMissed(leastAnchorTile); },
        [](const Comparison& moves) { return moves.tileTrapped(); },
        [](const Comparison& moves) { return moves.cornerMissed(); },
        [](const Comparison& moves) { return moves.mergeMissed(sixteen); },
        [](const Comparison& moves) { return moves.crowding(2); },
        [](const Comparison& moves) { return moves.mergeMissed(eight); },
        [](const Comparison& moves) { return moves.tileWedged(sixteen); },
        [](const Comparison& moves) { return moves.pairMissed(sixteen); },
        [](const Comparison& moves) { return moves.chainSplit(sixteen); },
        [](const Comparison& moves) { return moves.rowLeftOpen(); },
        [](const Comparison& moves) { return moves.wallLeft(); },
        [](const Comparison& moves) { return moves.twinsParted(sixteen); },
        [](const Comparison& moves) { return moves.mergeMissed(tileTwo); },
        [](const Comparison& moves) { return moves.crowding(1); },
        [](const Comparison& moves) { return moves.riskOfEndSoon(2); },
        [](const Comparison& moves) { return moves.pairMissed(tileTwo); },
        [](const Comparison& moves) { return moves.disorder(); },
        [](const Comparison& moves) { return moves.crowdingLater(2); },
        [](const Comparison& moves) { return moves.tileStrayed(sixteen); },
        [](const Comparison& moves) { return moves.fewerPairs(); },
        [](const Comparison& moves) { return moves.twinsParted(tileTwo); },
        [](const Comparison& moves) { return moves.chainSplit(tileTwo); },
    };
    const Comparison moves(rules, before, played, better);
    for (const Question question : questions) {
        if (Finding finding = question(moves))
            return std::move(*finding);
    }
    return {};
}

bool givesAnchorForNothing(const Rules& rules, const Board& before, const Verdict& verdict)
{
    constexpr float leastLoss = 0.005F;
    if (verdict.rough || verdict.loss() < leastLoss || before.topTile() <= leastAnchorTile)
        return false;
    const Finding gift = Comparison(rules, before, verdict.played, verdict.best).anchorGivenAway();
    // To lift only the tail of the row is a fault, but no grave one.
    return gift && std::ranges::max(gift->tiles).rank() + 3 >= before.topTile().rank();
}

std::optional<Flaw> flawAvoidedBy(const Rules& rules, const Board& board, Direction best, const MoveLosses& losses)
{
    std::array others = allDirections;
    std::ranges::stable_sort(others, {}, [&](Direction move) { return losses[indexOf(move)]; });
    std::optional<Flaw> avoided;
    for (const Direction move : others) {
        if (move != best && canMove(board, move) && (!avoided || avoided->kind == Flaw::Kind::WorseLater))
            avoided = flawOf(rules, board, move, best);
    }
    return avoided;
}

} // namespace twenty48::coach
