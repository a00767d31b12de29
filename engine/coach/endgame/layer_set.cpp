#include "engine/coach/endgame/layer_set.h"

namespace twenty48::coach {
namespace {

/// Appends, in rising order, each way to fill the lowest `cells` cells of `half`.
void listHalves(KeyHalves::Half half, int cells, int largestSum, std::vector<KeyHalves::Half>& halves)
{
    if (cells == 0) {
        halves.push_back(half);
        return;
    }
    for (std::uint32_t rank = 0; rank <= Bitboard::maxRank; ++rank) {
        if (const int sum = half.sum + (1 << rank & ~1); sum <= largestSum)
            listHalves({half.key | rank << 4 * (cells - 1), sum}, cells - 1, largestSum, halves);
    }
}

} // namespace

KeyHalves::KeyHalves(int freeCells, int largestSum)
    : lowBits(4 * ((freeCells + 1) / 2)), lows(largestSum / 2 + 1), placeOfLow(std::size_t{1} << lowBits)
{
    listHalves({0, 0}, freeCells / 2, largestSum, highs);
    std::vector<Half> all;
    listHalves({0, 0}, lowBits / 4, largestSum, all);
    for (const Half low : all) {
        placeOfLow[low.key] = static_cast<std::uint32_t>(lows[low.sum / 2].size());
        lows[low.sum / 2].push_back(low.key);
    }
}

LayerSet::LayerSet(const KeyHalves& halves) : m_halves(&halves), m_firstBitOfHigh(halves.highs.back().key + 1) {}

void LayerSet::reset(int sum)
{
    m_sum = sum;
    std::uint32_t bits = 0;
    for (const KeyHalves::Half high : m_halves->highs) {
        m_firstBitOfHigh[high.key] = bits;
        bits += static_cast<std::uint32_t>(lowsWith(high).size());
    }
    m_words.assign(bits / wordBits + 1, {});
}

void LayerSet::assign(int sum, std::span<const std::uint64_t> keys)
{
    reset(sum);
    // From the top down, so that each word is left with the place of its lowest member.
    for (std::size_t place = keys.size(); place-- > 0;) {
        const std::uint32_t bit = bitOf(keys[place]);
        m_words[bit / wordBits].bits |= 1U << bit % wordBits;
        m_words[bit / wordBits].membersBefore = static_cast<std::uint32_t>(place);
    }
}

} // namespace twenty48::coach
