#pragma once

#include "engine/coach/endgame/exact_game.h"
#include "engine/coach/endgame/exact_packing.h"

namespace twenty48::coach::exact {

/// The values of a game from some tile sum up. It stores a third of them: the others follow from those in a short
/// search. Safe to read from several threads.
class ValueTable {
public:
    ValueTable(const SmallGame& game, int lowestSum) : m_game(game), m_lowestSum(lowestSum) {}
    virtual ~ValueTable() = default;

    bool covers(const SmallGame& game, int tileSum) const
    {
        return game.rules() == m_game.rules() && tileSum >= m_lowestSum;
    }

    /// `board` is covered, and within the tile limits.
    MoveValues moveValues(const Board& board) const;

private:
    class Lookup;

    virtual std::shared_ptr<const PackedLayer> layer(int tileSum) const = 0;

    SmallGame m_game;
    int m_lowestSum;
};

class MemoryTable final : public ValueTable {
public:
    /// Null if it was stopped.
    static std::shared_ptr<const MemoryTable> solve(const SmallGame& game, int lowestSum, Precision precision,
                                                    const SolveProgress& progress, const std::stop_token& stop);

    using ValueTable::ValueTable;

private:
    std::shared_ptr<const PackedLayer> layer(int tileSum) const override { return m_layers[tileSum / 2]; }

    /// By half the tile sum.
    std::vector<std::shared_ptr<const PackedLayer>> m_layers;
};

} // namespace twenty48::coach::exact
