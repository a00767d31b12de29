#include "engine/coach/endgame/exact_table.h"

#include "engine/coach/endgame/exact_backward.h"
#include "engine/coach/endgame/exact_tiles.h"

namespace twenty48::coach::exact {

/// Holds on to the layers that one question needs, so that each is fetched once.
class ValueTable::Lookup {
public:
    Lookup(const ValueTable& table, int tileSum) : m_table(table), m_firstSum(tileSum) {}

    double valueOf(Afterstate afterstate)
    {
        if (const std::optional<double> stored = layer(afterstate.tileSum).find(afterstate.key))
            return *stored;
        return m_table.m_game.expectedPoints(afterstate, [this](Afterstate next) { return valueOf(next); });
    }

private:
    const PackedLayer& layer(int tileSum)
    {
        const auto place = static_cast<std::size_t>(tileSum - m_firstSum) / 2;
        if (place >= m_layers.size())
            m_layers.resize(place + 8);
        if (!m_layers[place])
            m_layers[place] = m_table.layer(tileSum);
        return *m_layers[place];
    }

    const ValueTable& m_table;
    int m_firstSum;
    std::vector<std::shared_ptr<const PackedLayer>> m_layers;
};

MoveValues ValueTable::moveValues(const Board& board) const
{
    Lookup lookup(*this, Bitboard::of(board).tileSum());
    return m_game.moveValues(board, [&](Afterstate afterstate) { return lookup.valueOf(afterstate); });
}

std::shared_ptr<const MemoryTable> MemoryTable::solve(const SmallGame& game, int lowestSum, Precision precision,
                                                      const SolveProgress& progress, const std::stop_token& stop)
{
    const auto table = std::make_shared<MemoryTable>(game, lowestSum);
    table->m_layers.resize(tileSumLimit(game.rules().size) / 2);
    const auto store = [&](int tileSum, std::span<const Solved> solved) {
        table->m_layers[tileSum / 2] = std::make_shared<const PackedLayer>(solved, precision);
    };
    return solveBackward(game, lowestSum, store, progress, stop) ? table : nullptr;
}

} // namespace twenty48::coach::exact
