#pragma once

#include "engine/coach/endgame/exact_game.h"
#include "engine/coach/endgame/exact_map.h"

#include <mutex>

namespace twenty48::coach::exact {

/// Expectimax from one board to the end of the game, for boards that have few successors. It remembers what it found
/// for later questions. Safe to call from several threads, none of which waits for another's search.
class DirectSolver {
public:
    /// `board` is within the tile limits. Nothing if it leads to more than `budget` new afterstates, or on a stop.
    std::optional<MoveValues> solve(const SmallGame& game, const Board& board, std::size_t budget,
                                    const std::stop_token& stop = {});

    void release();

private:
    struct Memo {
        Rules rules;
        SolvedMap solved;
    };

    Memo borrowMemo(const Rules& rules);
    void giveBack(Memo memo);

    std::mutex m_mutex;
    /// Those that no search is using. The last used comes last.
    std::vector<Memo> m_memos;
};

} // namespace twenty48::coach::exact
