#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace twenty48::coach {

/// A hash table with linear probing, which a caller can prefetch from. An `Entry` has a `key`, which converts to a
/// number and is never 0.
template <class Entry>
class HashMap {
public:
    using Key = decltype(Entry::key);

    HashMap() { reset(0); }

    /// Empties it, and makes room for `expected` entries.
    void reset(std::size_t expected)
    {
        m_entries.assign(2 * expected + 64, {});
        m_size = 0;
    }

    std::size_t size() const { return m_size; }
    void prefetch(Key key) const { __builtin_prefetch(&m_entries[homeOf(key)]); }
    /// All zeros if `key` is absent.
    const Entry& find(Key key) const { return m_entries[slotOf(key)]; }

    /// Adds `key` if it is absent.
    Entry& operator[](Key key)
    {
        if (4 * m_size > 3 * m_entries.size()) [[unlikely]]
            grow();
        Entry& entry = m_entries[slotOf(key)];
        m_size += entry.key == Key{} ? 1 : 0;
        entry.key = key;
        return entry;
    }

    /// In no order, with an entry of all zeros in each free slot.
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    std::size_t homeOf(Key key) const
    {
        const auto bits = static_cast<std::uint64_t>(key);
        return ((bits ^ bits >> 29) * 0x9e3779b97f4a7c15 >> 32) * m_entries.size() >> 32;
    }

    std::size_t slotOf(Key key) const
    {
        std::size_t slot = homeOf(key);
        while (m_entries[slot].key != key && m_entries[slot].key != Key{})
            slot = slot + 1 == m_entries.size() ? 0 : slot + 1;
        return slot;
    }

    void grow()
    {
        for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size()))) {
            if (entry.key != Key{})
                m_entries[slotOf(entry.key)] = entry;
        }
    }

    std::vector<Entry> m_entries;
    std::size_t m_size = 0;
};

} // namespace twenty48::coach
