#pragma once

#include "engine/coach/endgame/exact_file.h"

#include <chrono>

namespace twenty48::coach::exact {

/// The table files in a folder, one for each set of rules. Other processes may use the folder at the same time.
class TableCache {
public:
    /// A new table pushes out the one that was opened longest ago.
    static constexpr std::size_t mostTables = 2;
    /// A solve writes to its draft many times a second, so one this old was left by a process that died.
    static constexpr std::chrono::minutes draftLife{10};

    explicit TableCache(std::filesystem::path folder) : m_folder(std::move(folder)) {}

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
    /// Removes dead drafts, and the tables over the cap other than `kept`.
    void tidy(const std::filesystem::path& kept) const;

    std::filesystem::path m_folder;
};

} // namespace twenty48::coach::exact
