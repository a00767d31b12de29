#pragma once

#include "engine/coach/teaching/afterstate.h"
#include "engine/coach/teaching/anchor.h"
#include "engine/coach/teaching/flaw.h"

#include <algorithm>

namespace twenty48::coach {

/// Two moves from one board. Each question finds one kind of flaw in the played one, or nothing.
class Comparison {
public:
    using Finding = std::optional<Flaw>;

    /// Both moves are legal. `rules` and `before` outlive it.
    Comparison(const Rules& rules, const Board& before, Direction played, Direction better);

    Finding riskOfEnd() const;
    Finding riskOfEndSoon(int leastPercent) const;
    Finding anchorGivenAway() const;
    Finding anchorAtRisk() const;
    Finding cornerMissed() const;
    Finding rowLeftOpen() const;
    /// Of two tiles of `least` or more.
    Finding mergeMissed(Tile least) const;
    Finding pairMissed(Tile least) const;
    Finding tileTrapped() const;
    Finding tileWedged(Tile leastWall) const;
    Finding chainSplit(Tile least) const;
    Finding twinsParted(Tile least) const;
    Finding wallLeft() const;
    Finding tileStrayed(Tile least) const;
    Finding fewerPairs() const;
    Finding crowdingLater(int leastTenths) const;
    Finding crowding(int leastCells) const;
    Finding disorder() const;

private:
    static Tile largestMade(const Afterstate& after);
    Cell topCell() const;
    /// Worth keeping in the anchor row, beside this top tile.
    bool isLarge(Tile tile) const { return tile.rank() >= std::clamp(m_top.rank() - 3, 3, 4); }

    static Flaw about(Flaw::Kind kind, const Afterstate& after, const Afterstate::Group& cells);
    Finding riskThat(const std::function<bool(const Board&)>& happens, Flaw flaw) const;

    const Rules& m_rules;
    const Board& m_before;
    Direction m_move;
    Afterstate m_played;
    Afterstate m_better;
    std::optional<Anchor> m_anchor;
    Tile m_top;
};

} // namespace twenty48::coach
