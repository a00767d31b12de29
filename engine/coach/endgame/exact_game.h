#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/endgame/exact_keys.h"
#include "engine/move.h"

namespace twenty48::coach::exact {

/// A board after its slide and before its new tiles. Its value is the points still to come under perfect play.
struct Afterstate {
    Key key;
    /// Names its layer.
    int tileSum;
};

/// The rules of a small board, as expectimax needs them. Sums run in the order of a board's least image, so that all
/// its images get the same value to the bit.
class SmallGame {
public:
    /// `size` has at most nine cells, and replaces the one in `rules`.
    SmallGame(Size size, const Rules& rules);

    /// Only what decides values: there is no goal, and no more rows than columns.
    const Rules& rules() const { return m_rules; }
    const KeyCoder& coder() const { return *m_coder; }

    /// The value of `afterstate`, given `valueOf` each afterstate that can come next.
    template <class ValueOf>
    double expectedPoints(Afterstate afterstate, const ValueOf& valueOf) const
    {
        double mean = 0;
        forEachSpawn(m_coder->boardOf(afterstate.key), [&](Bitboard board, double chance, int growth) {
            double best = 0;
            const Slides moves = slides(board);
            for (std::size_t move = 0; move < moves.boards.size(); ++move) {
                if (moves.boards[move] == board)
                    continue;
                const Afterstate next{m_coder->keyOf(moves.boards[move]), afterstate.tileSum + growth};
                best = std::max(best, pointsOf(board, moves, move) + valueOf(next));
            }
            mean += chance * best;
        });
        return mean;
    }

    /// The values of the moves on `board`, which is within the tile limits, given `valueOf` their afterstates.
    template <class ValueOf>
    MoveValues moveValues(const Board& board, const ValueOf& valueOf) const
    {
        MoveValues values;
        for (const Direction direction : allDirections) {
            if (const Slid slid = slide(board, direction, m_rules.scoring); slid.moved)
                values[indexOf(direction)] =
                    static_cast<double>(slid.gained.points()) + valueOf(afterstateOf(slid.board));
        }
        return values;
    }

    /// Calls `visit(board, chance, growth)` for each way that the new tiles can land; they add `growth` to the sum.
    template <class Visit>
    void forEachSpawn(Bitboard slid, const Visit& visit) const
    {
        const std::uint64_t empties = ~slid.occupied() & m_cells;
        const int free = std::popcount(empties);
        const int tiles = std::min(free, m_rules.spawnCount);
        double placings = free;
        for (int tile = 1; tile < tiles; ++tile)
            placings = placings * (free - tile) / (tile + 1);

        // `(subset - 1) & set` steps through the subsets of a set.
        for (std::uint64_t filled = empties; filled != 0; filled = (filled - 1) & empties) {
            if (std::popcount(filled) != tiles)
                continue;
            std::uint64_t fours = filled;
            do {
                const int fourCount = std::popcount(fours);
                if (const double chance = m_spawnChances[tiles - fourCount][fourCount]; chance > 0)
                    visit(Bitboard{slid.bits + filled + fours}, chance / placings, 2 * (tiles + fourCount));
                fours = (fours - 1) & filled;
            } while (fours != filled);
        }
    }

    Slides slides(Bitboard board) const
    {
        Slides slides = Grid<4, 4>::slides(board);
        slides.boards[indexOf(Direction::Right)].bits >>= 4 * (4 - m_rules.size.cols);
        slides.boards[indexOf(Direction::Down)].bits >>= 16 * (4 - m_rules.size.rows);
        return slides;
    }

    /// What `move` earns on `board`, whose slides are `moves`.
    double pointsOf(Bitboard board, const Slides& moves, std::size_t move) const
    {
        constexpr auto flatPoints = static_cast<double>(pointsFor(tileFour, Scoring::Flat).points());
        if (m_rules.scoring == Scoring::Sum)
            return moves.points(move);
        return flatPoints * (std::popcount(board.occupied()) - std::popcount(moves.boards[move].occupied()));
    }

    /// The lowest bit of every cell.
    std::uint64_t cells() const { return m_cells; }

private:
    Afterstate afterstateOf(const Board& slid) const;

    Rules m_rules;
    const KeyCoder* m_coder;
    std::uint64_t m_cells = 0;
    /// The chance that given cells get so many twos and so many fours, in one given order.
    std::array<std::array<double, Rules::maxSpawnCount + 1>, Rules::maxSpawnCount + 1> m_spawnChances{};
};

} // namespace twenty48::coach::exact
