#pragma once

#include "engine/coach/endgame/board_map.h"
#include "engine/coach/endgame/endgame_table.h"

namespace twenty48::coach {

/// Values the afterstates that a whole table lacks, by searching down to those that it holds.
///  - One that the solver never reached, or did not keep, gets, to the bit, the chance that the solver would have given
///  it.
///  - One that was pruned is searched for a few moves, so that a bad move still shows what chance it leaves.
class GapSearch {
public:
    GapSearch(const EndgameTable& table, const std::optional<Pruning>& pruning) : m_table(table), m_pruning(pruning) {}

    float chanceOf(Bitboard afterstate);
    /// The gap was too wide, and the chances are worthless.
    bool gaveUp() const { return m_searched > mostSearched; }

private:
    static constexpr std::size_t mostSearched = 20'000;

    struct Seen {
        Bitboard board;
        float chance;
    };

    /// `grace` is how many more pruned afterstates a line may pass through.
    float valueOf(Bitboard afterstate, int grace);
    float meanOverTiles(Bitboard afterstate, int grace);

    const EndgameTable& m_table;
    const std::optional<Pruning>& m_pruning;
    /// Of the afterstates that are kept.
    BoardMap<Seen> m_seen;
    std::size_t m_searched = 0;
};

} // namespace twenty48::coach
