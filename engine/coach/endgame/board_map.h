#pragma once

#include "engine/coach/bitboard.h"
#include "engine/coach/support/code_path.h"
#include "engine/coach/support/large_array.h"

#include <utility>

namespace twenty48::coach {

/// A hash table with linear probing, which a caller can prefetch from. An `Entry` has a `board`, which is never the
/// empty one.
template <class Entry>
class BoardMap {
public:
    explicit BoardMap(std::size_t expected = 0) : m_entries(2 * expected + 64) {}

    std::size_t size() const { return m_size; }
    void prefetchFor(Bitboard board) const { prefetch(&m_entries[homeOf(board)]); }

    /// All zeros if `board` is absent.
    const Entry& find(Bitboard board) const { return m_entries[slotOf(board)]; }

    /// Adds `board` if it is absent.
    Entry& operator[](Bitboard board)
    {
        if (3 * m_size > 2 * m_entries.size()) [[unlikely]]
            grow();
        Entry& entry = m_entries[slotOf(board)];
        m_size += entry.board.bits == 0 ? 1 : 0;
        entry.board = board;
        return entry;
    }

    template <class Visit>
    void forEach(const Visit& visit) const
    {
        for (std::size_t slot = 0; slot < m_entries.size(); ++slot) {
            if (m_entries[slot].board.bits != 0)
                visit(m_entries[slot]);
        }
    }

private:
    std::size_t homeOf(Bitboard board) const
    {
        return ((board.bits ^ board.bits >> 29) * 0x9e3779b97f4a7c15 >> 32) * m_entries.size() >> 32;
    }

    std::size_t slotOf(Bitboard board) const
    {
        std::size_t slot = homeOf(board);
        while (m_entries[slot].board != board && m_entries[slot].board.bits != 0)
            slot = slot + 1 == m_entries.size() ? 0 : slot + 1;
        return slot;
    }

    void grow()
    {
        const BoardMap old = std::exchange(*this, BoardMap(m_entries.size()));
        old.forEach([&](const Entry& entry) { m_entries[slotOf(entry.board)] = entry; });
        m_size = old.m_size;
    }

    LargeArray<Entry> m_entries;
    std::size_t m_size = 0;
};

} // namespace twenty48::coach
