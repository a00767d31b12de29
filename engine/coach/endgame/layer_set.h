#pragma once

#include "engine/coach/endgame/endgame.h"
#include "engine/coach/support/large_array.h"

#include <atomic>
#include <span>
#include <vector>

namespace twenty48::coach {

/// Every way to fill some cells with tiles up to a total: one half of a key.
struct KeyHalves {
    struct Half {
        std::uint32_t key;
        int sum;
    };

    KeyHalves(int freeCells, int largestSum);

    /// Of the low half.
    int lowBits;
    /// In rising order.
    std::vector<Half> highs;
    /// By half their sum, each list in rising order.
    std::vector<std::vector<std::uint32_t>> lows;
    /// Where each low half stands in its list.
    LargeArray<std::uint32_t> placeOfLow;
};

/// A set of the keys of one layer, as a bit for each key with that sum. Two small tables give a key's bit, so nothing
/// is hashed, the members come out sorted, and boards that are alike stay close in memory.
class LayerSet {
public:
    explicit LayerSet(const KeyHalves& halves);

    /// Empties it, for the keys of that sum.
    void reset(int sum);

    std::uint32_t bitOf(std::uint64_t key) const
    {
        return m_firstBitOfHigh[key >> m_halves->lowBits] +
               m_halves->placeOfLow[key & ((std::uint64_t{1} << m_halves->lowBits) - 1)];
    }

    /// Safe on several threads at once.
    void add(std::uint32_t bit)
    {
        const std::atomic_ref bits(m_words[bit / wordBits].bits);
        if (const std::uint32_t mask = 1U << bit % wordBits; (bits.load(std::memory_order_relaxed) & mask) == 0)
            bits.fetch_or(mask, std::memory_order_relaxed);
    }

    /// Makes it hold `keys`, which rise, and lets `placeOf` find them.
    void assign(int sum, std::span<const std::uint64_t> keys);

    /// In the keys that were assigned, counted from 1. 0 if it is not among them.
    std::uint32_t placeOf(std::uint32_t bit) const
    {
        const Word word = m_words[bit / wordBits];
        const std::uint32_t upToIt = word.bits << (wordBits - 1 - bit % wordBits);
        return (word.membersBefore + std::popcount(upToIt)) * (upToIt >> (wordBits - 1));
    }

    /// Calls `visit(key)`, in rising order, for the members in one of `parts` parts.
    template <class Visit>
    void forEachIn(std::size_t part, std::size_t parts, const Visit& visit) const
    {
        const std::vector<KeyHalves::Half>& highs = m_halves->highs;
        for (std::size_t index = highs.size() * part / parts; index < highs.size() * (part + 1) / parts; ++index) {
            const std::span<const std::uint32_t> lows = lowsWith(highs[index]);
            const std::uint32_t first = m_firstBitOfHigh[highs[index].key];
            for (std::uint32_t place = 0; place < lows.size();) {
                const std::uint32_t bit = first + place;
                const std::uint32_t rest = m_words[bit / wordBits].bits >> bit % wordBits;
                place += rest == 0 ? wordBits - bit % wordBits : std::countr_zero(rest);
                if (rest != 0 && place < lows.size())
                    visit(std::uint64_t{highs[index].key} << m_halves->lowBits | lows[place++]);
            }
        }
    }

private:
    static constexpr std::uint32_t wordBits = 32;

    struct Word {
        std::uint32_t bits = 0;
        std::uint32_t membersBefore = 0;
    };

    std::span<const std::uint32_t> lowsWith(KeyHalves::Half high) const
    {
        const auto list = static_cast<std::size_t>((m_sum - high.sum) / 2);
        return list < m_halves->lows.size() ? m_halves->lows[list] : std::span<const std::uint32_t>();
    }

    const KeyHalves* m_halves;
    int m_sum = 0;
    LargeArray<std::uint32_t> m_firstBitOfHigh;
    std::vector<Word> m_words;
};

} // namespace twenty48::coach
