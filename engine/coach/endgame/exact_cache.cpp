#include "engine/coach/endgame/exact_cache.h"

#include "engine/coach/support/paths.h"

namespace twenty48::coach::exact {

std::shared_ptr<const FileTable> TableCache::open(const SmallGame& game) const
{
    const std::filesystem::path path = pathOf(game);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored))
        return nullptr;
    try {
        auto table = std::make_shared<const FileTable>(path, game);
        m_files.noteUse(path);
        return table;
    } catch (const ExactCacheError&) {
        return nullptr;
    }
}

std::shared_ptr<const FileTable> TableCache::build(const SmallGame& game, const SolveProgress& progress,
                                                   const std::stop_token& stop) const
{
    const std::filesystem::path path = pathOf(game);
    for (bool mayRetry = true;; mayRetry = false) {
        const CacheFolder::Draft draft = m_files.draftOf(path);
        if (!writeTable(draft.path(), game, progress, stop))
            return nullptr;
        const std::error_code error = putInPlace(draft.path(), path);
        // Where an open file cannot be replaced, another process's table serves as well.
        if (std::shared_ptr<const FileTable> table = open(game))
            return table;
        // The folder may have been emptied meanwhile, which is no reason to give up on it.
        if (!mayRetry || error != std::errc::no_such_file_or_directory)
            failOnCache("write", path, error ? error.message() : "it does not read back");
    }
}

void TableCache::discard(const SmallGame& game) const
{
    std::error_code ignored;
    std::filesystem::remove(pathOf(game), ignored);
}

std::filesystem::path TableCache::pathOf(const SmallGame& game) const
{
    const Rules& rules = game.rules();
    return m_files.pathOf(std::to_string(rules.size.rows) + "x" + std::to_string(rules.size.cols) + "-" +
                          std::to_string(rules.foursPercent) + "-" + std::to_string(rules.spawnCount) +
                          (rules.scoring == Scoring::Sum ? "-sum" : "-flat"));
}

} // namespace twenty48::coach::exact
