#pragma once

#include "engine/coach/endgame/exact_keys.h"
#include "engine/coach/support/code_path.h"

#include <utility>
#include <vector>

namespace twenty48::coach::exact {

/// An afterstate and its value.
struct Solved {
    Key key{};
    /// How many table reads it takes to learn the value: 1 if it is stored.
    std::uint32_t reads = 0;
    double value = 0;
};

/// A hash table of solved afterstates, with linear probing.
class SolvedMap {
public:
    std::size_t size() const { return m_count; }

    /// Empties it, and makes room for `count`.
    void reset(std::size_t count)
    {
        m_slots.assign(2 * count + 1, {});
        m_count = 0;
    }

    /// An entry with key 0 if there is none.
    const Solved& operator[](Key key) const { return m_slots[slotOf(key)]; }

    /// Starts to fetch the memory that `key` will need.
    void expect(Key key) const { prefetch(&m_slots[homeOf(key)]); }

    /// The key is new.
    void insert(const Solved& solved)
    {
        if (4 * (m_count + 1) > 3 * m_slots.size())
            grow();
        m_slots[slotOf(solved.key)] = solved;
        ++m_count;
    }

private:
    std::size_t homeOf(Key key) const
    {
        return (static_cast<std::uint32_t>(key) * 0x9e3779b97f4a7c15 >> 32) * m_slots.size() >> 32;
    }

    std::size_t slotOf(Key key) const
    {
        std::size_t slot = homeOf(key);
        while (m_slots[slot].key != key && m_slots[slot].key != Key{})
            slot = slot + 1 == m_slots.size() ? 0 : slot + 1;
        return slot;
    }

    void grow()
    {
        for (const Solved& solved : std::exchange(m_slots, std::vector<Solved>(2 * m_slots.size() + 256))) {
            if (solved.key != Key{})
                m_slots[slotOf(solved.key)] = solved;
        }
    }

    std::vector<Solved> m_slots = std::vector<Solved>(1);
    std::size_t m_count = 0;
};

} // namespace twenty48::coach::exact
