#include "engine/coach/endgame/exact_cache.h"

namespace twenty48::coach::exact {
namespace {

namespace fs = std::filesystem;

constexpr std::u8string_view namePrefix = u8"exact-";
constexpr std::u8string_view tableExtension = u8".table";
constexpr std::u8string_view draftExtension = u8".part";

/// A file name beside a table that no other writer has. The file goes with it, unless it was renamed.
class Draft {
public:
    explicit Draft(fs::path table) : m_path(std::move(table))
    {
        m_path += ".";
        m_path += std::to_string(static_cast<std::uint64_t>(randomSeed()));
        m_path += draftExtension;
    }
    ~Draft()
    {
        std::error_code ignored;
        fs::remove(m_path, ignored);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const fs::path& path() const { return m_path; }

private:
    fs::path m_path;
};

} // namespace

std::shared_ptr<const FileTable> TableCache::open(const SmallGame& game) const
{
    const fs::path path = pathOf(game);
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored))
        return nullptr;
    try {
        auto table = std::make_shared<const FileTable>(path, game);
        fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
        tidy(path);
        return table;
    } catch (const ExactCacheError&) {
        return nullptr;
    }
}

std::shared_ptr<const FileTable> TableCache::build(const SmallGame& game, const SolveProgress& progress,
                                                   const std::stop_token& stop) const
{
    const fs::path path = pathOf(game);
    for (bool mayRetry = true;; mayRetry = false) {
        std::error_code error;
        if (fs::create_directories(m_folder, error); error)
            failOnCache("create", m_folder, error.message());
        tidy(path);

        const Draft draft(path);
        if (!writeTable(draft.path(), game, progress, stop))
            return nullptr;
        fs::rename(draft.path(), path, error);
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
    fs::remove(pathOf(game), ignored);
}

fs::path TableCache::pathOf(const SmallGame& game) const
{
    const Rules& rules = game.rules();
    fs::path path = m_folder / namePrefix;
    path += std::to_string(rules.size.rows) + "x" + std::to_string(rules.size.cols) + "-" +
            std::to_string(rules.foursPercent) + "-" + std::to_string(rules.spawnCount) +
            (rules.scoring == Scoring::Sum ? "-sum" : "-flat");
    return path += tableExtension;
}

void TableCache::tidy(const fs::path& kept) const
{
    std::vector<std::pair<fs::file_time_type, fs::path>> others;
    std::error_code ignored;
    std::error_code error;
    for (fs::directory_iterator file(m_folder, error); !error && file != fs::directory_iterator();
         file.increment(error)) {
        const fs::path& path = file->path();
        if (!path.filename().u8string().starts_with(namePrefix) || path.filename() == kept.filename())
            continue;
        const fs::file_time_type written = file->last_write_time(ignored);
        if (path.extension() == tableExtension)
            others.emplace_back(written, path);
        else if (path.extension() == draftExtension && written < fs::file_time_type::clock::now() - draftLife)
            fs::remove(path, ignored);
    }
    // Until `kept` is there, the others may fill the cap: a solve that is stopped should cost no table.
    const std::size_t room = mostTables - (fs::exists(kept, ignored) ? 1 : 0);
    std::ranges::sort(others, std::greater());
    for (std::size_t other = room; other < others.size(); ++other)
        fs::remove(others[other].second, ignored);
}

} // namespace twenty48::coach::exact
