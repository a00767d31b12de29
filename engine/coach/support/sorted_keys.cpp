#include "engine/coach/support/sorted_keys.h"

#include <algorithm>
#include <utility>

namespace twenty48::coach {
namespace {

constexpr unsigned moreFollows = 0x80;

} // namespace

SortedKeys::SortedKeys(std::span<const std::uint64_t> keys)
{
    std::uint64_t previous = 0;
    for (const std::uint64_t key : keys) {
        std::uint64_t gap = key - std::exchange(previous, key);
        for (; gap >= moreFollows; gap >>= 7)
            m_gaps.push_back(static_cast<char>(gap | moreFollows));
        m_gaps.push_back(static_cast<char>(gap));
    }
    m_gaps.shrink_to_fit();
    placeBookmarks();
}

SortedKeys::SortedKeys(NumberReader& reader) : m_gaps(reader.takeBytes(reader.take(lengthBytes)))
{
    if (!m_gaps.empty() && static_cast<std::uint8_t>(m_gaps.back()) >= moreFollows)
        throw DataFileError("a list of boards is cut short");
    placeBookmarks();
}

void SortedKeys::appendTo(std::string& part) const
{
    appendNumber(part, m_gaps.size(), lengthBytes);
    part += m_gaps;
}

inline std::uint64_t SortedKeys::takeGap(std::size_t& offset) const
{
    std::uint64_t gap = 0;
    for (unsigned shift = 0;; shift = (shift + 7) % 64) {
        const auto byte = static_cast<std::uint8_t>(m_gaps[offset++]);
        gap |= std::uint64_t{byte % moreFollows} << shift;
        if (byte < moreFollows)
            return gap;
    }
}

void SortedKeys::placeBookmarks()
{
    std::uint64_t key = 0;
    std::size_t count = 0;
    for (std::size_t offset = 0; offset < m_gaps.size(); ++count) {
        key += takeGap(offset);
        if (count % keysPerBookmark == 0)
            m_bookmarks.push_back({key, offset});
    }
    m_size = count;
    m_bookmarks.shrink_to_fit();
}

std::vector<std::uint64_t> SortedKeys::all() const
{
    std::vector<std::uint64_t> keys(m_size);
    std::size_t offset = 0;
    std::uint64_t previous = 0;
    for (std::uint64_t& key : keys)
        key = previous += takeGap(offset);
    return keys;
}

std::optional<std::size_t> SortedKeys::indexOf(std::uint64_t key) const
{
    const auto after = std::ranges::upper_bound(m_bookmarks, key, {}, &Bookmark::key);
    if (after == m_bookmarks.begin())
        return std::nullopt;
    auto [found, offset] = after[-1];
    std::size_t index = (after - 1 - m_bookmarks.begin()) * keysPerBookmark;
    for (; found < key && offset < m_gaps.size(); ++index)
        found += takeGap(offset);
    return found == key ? std::optional(index) : std::nullopt;
}

} // namespace twenty48::coach
