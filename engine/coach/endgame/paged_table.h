#pragma once

#include "engine/coach/endgame/endgame_table.h"

#include <mutex>

namespace twenty48::coach {

/// A solved table with every bit of each chance. From a file it reads only the pages that are asked for, so a query
/// is quick however large the table. Safe to read from several threads.
class PagedTable {
public:
    /// All in memory.
    explicit PagedTable(EndgameTable solved);
    /// Throws `DataFileError` if the file is missing, of another format or saved under another name.
    PagedTable(const Endgame& endgame, std::filesystem::path path, const std::string& name);

    /// Throws `DataFileError`.
    static void save(const EndgameTable& solved, const std::filesystem::path& path, const std::string& name);

    const Endgame& endgame() const { return m_endgame; }

    // These throw `DataFileError` if a page turns out to be damaged or gone.

    /// Nothing for an afterstate that was pruned, left out or never reached.
    std::optional<float> chanceOf(Bitboard afterstate) const;
    /// One that is worth playing on from, with a sum below `sumLimit`. Nothing if the table has no such sum.
    std::optional<Bitboard> randomAfterstate(int sumLimit, Random& random) const;

private:
    /// A page's sum and its first key.
    using PageStart = std::pair<int, std::uint64_t>;

    /// With the mutex held.
    const EndgameTable::Layer& page(std::size_t index) const;

    Endgame m_endgame;
    /// Empty for a table in memory. The file is open only while a page is read, so that it can be replaced.
    std::filesystem::path m_path;
    std::string m_title;
    std::vector<PageStart> m_starts;
    mutable std::mutex m_mutex;
    mutable std::map<std::size_t, EndgameTable::Layer> m_pages;
};

} // namespace twenty48::coach
