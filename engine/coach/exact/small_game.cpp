#include "engine/coach/exact/small_game.h"

#include <algorithm>
#include <functional>

namespace twenty48::coach::exact {
namespace {

Rules decidingRules(Size size, Rules rules)
{
    rules.size = {std::min(size.rows, size.cols), std::max(size.rows, size.cols)};
    rules.goal = {};
    return rules.untimed();
}

} // namespace

std::optional<Board> withinTileLimits(Board board)
{
    const int cells = board.size().cellCount();
    if (cells > mostCells)
        return std::nullopt;
    std::array<Tile, mostCells + 1> sorted{};
    std::ranges::partial_sort_copy(board.tiles(), sorted, std::greater());

    // A tile at or above its limit is a wall, if it and all larger tiles differ: the remaining cells can never build
    // its twin. The size of a wall makes no difference, so it is lowered to its limit.
    bool allDiffer = true;
    for (int place = 0; place < cells; ++place) {
        allDiffer = allDiffer && sorted[place] != sorted[place + 1];
        const Tile limit = Tile::fromRank(rankLimit(board.size(), place));
        if (sorted[place] <= limit)
            continue;
        if (!allDiffer)
            return std::nullopt;
        sorted[place] = limit;
    }

    // Only walls change, and each is found by how many tiles exceed it.
    const Board typed = board;
    for (Tile& tile : board.tiles())
        tile = sorted[std::ranges::count_if(typed.tiles(), [&](Tile other) { return other > tile; })];
    return board;
}

const KeyCoder& KeyCoder::of(Size size)
{
    static const std::array coders{KeyCoder({2, 2}), KeyCoder({2, 3}), KeyCoder({2, 4}), KeyCoder({3, 3})};
    return coders[size.rows == 3 ? 3 : size.cols - 2];
}

KeyCoder::KeyCoder(Size size)
{
    std::array<std::uint32_t, 9> placeValues{1};
    for (std::size_t place = 1; place < placeValues.size(); ++place)
        placeValues[place] = placeValues[place - 1] * keyRadix;

    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        const int shift = m_shifts[index] = shiftOf(cell);
        for (std::size_t image = 0; image < Lanes().size(); ++image) {
            const std::size_t symmetry = size.rows == size.cols ? image : image & ~transposeBit;
            const std::uint32_t placeValue = placeValues[size.indexOf(sourceOf(cell, symmetry, size))];
            for (std::uint32_t byte = 0; byte < 256; ++byte)
                m_digits[shift / 8][byte][image] += (byte >> shift % 8 & 15) * placeValue;
        }
    }
}

SmallGame::SmallGame(Size size, const Rules& rules)
    : m_rules(decidingRules(size, rules)), m_coder(&KeyCoder::of(m_rules.size)), m_cells(cellsOf(m_rules.size))
{
    const double four = rules.foursPercent / 100.0;
    double ofTwos = 1;
    for (auto& byFours : m_spawnChances) {
        byFours[0] = ofTwos;
        for (std::size_t fours = 1; fours < byFours.size(); ++fours)
            byFours[fours] = byFours[fours - 1] * four;
        ofTwos *= 1 - four;
    }
}

Afterstate SmallGame::afterstateOf(const Board& slid) const
{
    const Bitboard packed = Bitboard::of(slid);
    return {m_coder->keyOf(slid.size() == m_rules.size ? packed : packed.transposed()), packed.tileSum()};
}

} // namespace twenty48::coach::exact
