#include "engine/coach/teaching/puzzle_difficulty.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/search/board_search.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// How people choose a move without working it out.
enum class RuleOfThumb : std::uint8_t {
    MakeRoom,  ///< The most empty cells and pairs.
    HugCorner, ///< Large tiles nearest to a corner.
    KeepOrder, ///< Lines in order, with some room.
    LookAhead, ///< The same, after the new tile and one more move.
};

constexpr std::array allRulesOfThumb{RuleOfThumb::MakeRoom, RuleOfThumb::HugCorner, RuleOfThumb::KeepOrder,
                                     RuleOfThumb::LookAhead};

/// Each step away from the best corner halves what a tile counts for.
double nearnessToACorner(const Board& slid)
{
    const auto [rows, cols] = slid.size();
    double nearest = 0;
    for (const Cell corner : {Cell{0, 0}, Cell{0, cols - 1}, Cell{rows - 1, 0}, Cell{rows - 1, cols - 1}}) {
        double nearness = 0;
        for (int index = 0; index < slid.size().cellCount(); ++index) {
            const Cell cell = slid.size().cellAt(index);
            const int steps = std::abs(cell.row - corner.row) + std::abs(cell.col - corner.col);
            nearness += static_cast<double>(slid[cell].value()) / (1 << steps);
        }
        nearest = std::max(nearest, nearness);
    }
    return nearest;
}

double appealOf(RuleOfThumb rule, const Rules& rules, const Board& slid)
{
    switch (rule) {
    case RuleOfThumb::MakeRoom: {
        const Traits traits = traitsOf(slid);
        return 2 * traits.emptyCells + traits.pairs;
    }
    case RuleOfThumb::HugCorner:
        return nearnessToACorner(slid);
    case RuleOfThumb::KeepOrder:
        return heuristicValue(slid);
    case RuleOfThumb::LookAhead:
        break;
    }
    constexpr int cellsTried = 16;
    double expected = 0;
    for (const Outcome& outcome : outcomesOf(slid, rules, cellsTried))
        expected += outcome.chance * bestSlideValue(outcome.board, heuristicValue);
    return expected;
}

/// The moves that `rule` likes best: several if it cannot tell them apart, and none if the board is stuck.
std::vector<Direction> favouritesOf(RuleOfThumb rule, const Rules& rules, const Board& board)
{
    std::vector<Direction> favourites;
    double most = 0;
    for (const Direction move : allDirections) {
        const Slid slid = slide(board, move);
        if (!slid.moved)
            continue;
        const double appeal = appealOf(rule, rules, slid.board);
        if (appeal > most)
            favourites.clear();
        if (appeal >= most)
            favourites.push_back(move);
        most = std::max(most, appeal);
    }
    return favourites;
}

} // namespace

FirstGlance::FirstGlance(const Rules& rules, const Board& board, Direction best)
{
    int finders = 0;
    for (const RuleOfThumb rule : allRulesOfThumb) {
        const std::vector<Direction> favourites = favouritesOf(rule, rules, board);
        for (const Direction move : favourites)
            votes[indexOf(move)] += 1 / static_cast<double>(favourites.size());
        finders += favourites == std::vector{best} ? 1 : 0;
    }
    if (finders < 3)
        difficulty = finders == 2 ? Difficulty::Medium : Difficulty::Hard;
}

} // namespace twenty48::coach
