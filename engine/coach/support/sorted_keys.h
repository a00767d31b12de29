#pragma once

#include "engine/coach/support/data_file.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace twenty48::coach {

/// A rising list of numbers in about two bytes each: the gaps between them as varints, with a bookmark every few
/// keys so that finding one decodes only a short stretch.
class SortedKeys {
public:
    SortedKeys() = default;
    /// `keys` rise strictly.
    explicit SortedKeys(std::span<const std::uint64_t> keys);
    /// Reads what `appendTo` wrote. Throws `DataFileError`.
    explicit SortedKeys(NumberReader& reader);

    void appendTo(std::string& part) const;
    /// What `appendTo` adds.
    std::size_t fileBytes() const { return lengthBytes + m_gaps.size(); }

    std::size_t size() const { return m_size; }

    std::vector<std::uint64_t> all() const;
    std::optional<std::size_t> indexOf(std::uint64_t key) const;

private:
    static constexpr std::size_t lengthBytes = 4;
    static constexpr std::size_t keysPerBookmark = 32;

    struct Bookmark {
        std::uint64_t key;
        /// Of the gap after it.
        std::size_t offset;
    };

    std::uint64_t takeGap(std::size_t& offset) const;
    void placeBookmarks();

    std::string m_gaps;
    std::vector<Bookmark> m_bookmarks;
    std::size_t m_size = 0;
};

} // namespace twenty48::coach
