#pragma once

#include "engine/coach/endgame/cache_folder.h"
#include "engine/coach/endgame/exact_file.h"

namespace twenty48::coach::exact {

/// The table files in a folder, one for each set of rules. Other processes may use the folder at the same time.
class TableCache {
public:
    /// A new table pushes out the one that was opened longest ago.
    static constexpr std::size_t mostTables = 2;

    explicit TableCache(std::filesystem::path folder) : m_files(std::move(folder), "exact", {.files = mostTables}) {}

    /// Null if the table is missing or damaged.
    std::shared_ptr<const FileTable> open(const SmallGame& game) const;

    /// Solves `game`, and replaces its table once the new one is whole. Null if it was stopped.
    /// Throws `ExactCacheError`.
    std::shared_ptr<const FileTable> build(const SmallGame& game, const SolveProgress& progress,
                                           const std::stop_token& stop) const;

    /// For a table that turned out to be damaged.
    void discard(const SmallGame& game) const;

private:
    std::filesystem::path pathOf(const SmallGame& game) const;

    CacheFolder m_files;
};

} // namespace twenty48::coach::exact
