#pragma once

#include "engine/coach/endgame/exact_cache_error.h"
#include "engine/coach/endgame/exact_table.h"

#include <fstream>
#include <mutex>

namespace twenty48::coach::exact {

/// Solves the whole of `game` into a file. False if it was stopped. Throws `ExactCacheError`.
bool writeTable(const std::filesystem::path& path, const SmallGame& game, const SolveProgress& progress,
                const std::stop_token& stop);

/// Reads and checks layers as they are needed, and keeps the latest few. Opening it and reading from it throw
/// `ExactCacheError` if the file is unreadable, damaged, or of another game.
class FileTable final : public ValueTable {
public:
    FileTable(std::filesystem::path path, const SmallGame& game);

    const std::filesystem::path& path() const { return m_path; }

private:
    struct Extent {
        std::uint64_t offset = 0;
        std::size_t size = 0;
        std::uint64_t checksum = 0;
    };
    struct Loaded {
        int tileSum;
        std::shared_ptr<const PackedLayer> layer;
    };

    std::shared_ptr<const PackedLayer> layer(int tileSum) const override;
    std::shared_ptr<const PackedLayer> findLoaded(int tileSum) const;
    std::string read(std::uint64_t offset, std::size_t size) const;
    [[noreturn]] void failAsDamaged() const;

    std::filesystem::path m_path;
    /// By half the tile sum.
    std::vector<Extent> m_extents;

    mutable std::mutex m_fileMutex;
    mutable std::ifstream m_file;

    mutable std::mutex m_loadedMutex;
    /// The last used comes last.
    mutable std::vector<Loaded> m_loaded;
    mutable std::size_t m_loadedBytes = 0;
};

} // namespace twenty48::coach::exact
