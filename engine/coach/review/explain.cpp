#include "engine/coach/review.h"

#include "engine/coach/teaching/flaw.h"

namespace twenty48::coach {

Reason explain(const Rules& rules, const Board& before, Direction played, Direction better)
{
    using Kind = Flaw::Kind;
    const Flaw flaw = flawOf(rules, before, played, better);
    const Tile tile = flaw.tiles.empty() ? Tile() : flaw.tiles.front();
    switch (flaw.kind) {
    case Kind::EndsGame:
        return {Cause::EndsGame, {}, 0};
    case Kind::RisksEnd:
        return {Cause::RisksEnd, {}, flaw.amount};
    case Kind::LeavesCorner:
    case Kind::LiftsRow:
        return tile == before.topTile() ? Reason{Cause::LeavesCorner, tile, 0} : Reason{Cause::BreaksOrder, {}, 0};
    case Kind::RisksCorner:
        return {Cause::RisksCorner, tile, 0};
    case Kind::MissesMerge:
        return {Cause::MissesMerge, tile.doubled(), 0};
    case Kind::BreaksPair:
        return {Cause::BreaksPair, tile, 0};
    case Kind::TrapsTile:
    case Kind::WedgesTile:
        return {Cause::TrapsTile, tile, 0};
    case Kind::CrowdsBoard:
        return {Cause::CrowdsBoard, {}, flaw.amount};
    case Kind::MissesCorner:
    case Kind::SplitsChain:
    case Kind::PartsTwins:
    case Kind::StraysTile:
    case Kind::LeavesWall:
    case Kind::BreaksOrder:
        return {Cause::BreaksOrder, {}, 0};
    case Kind::RisksEndSoon:
    case Kind::RisksLift:
    case Kind::OpensRow:
    case Kind::CrowdsLater:
    case Kind::FewerPairs:
    case Kind::WorseLater:
        break;
    }
    return {};
}

} // namespace twenty48::coach
