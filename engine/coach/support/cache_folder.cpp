#include "engine/coach/support/cache_folder.h"

#include "engine/coach/support/data_file.h"

#include <algorithm>
#include <vector>

namespace twenty48::coach {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view tableExtension = ".table";

struct CachedFile {
    fs::file_time_type used;
    fs::path path;
    std::uintmax_t bytes;
};

/// The last used first.
std::vector<CachedFile> filesIn(const fs::path& folder, const fs::path& prefix, std::string_view extension)
{
    std::vector<CachedFile> files;
    std::error_code error;
    for (fs::directory_iterator file(folder, error); !error && file != fs::directory_iterator();
         file.increment(error)) {
        const fs::path& path = file->path();
        if (!path.filename().u8string().starts_with(prefix.u8string()) || path.extension() != extension)
            continue;
        std::error_code unreadable;
        const std::uintmax_t bytes = file->file_size(unreadable);
        if (!unreadable)
            files.push_back({file->last_write_time(unreadable), path, bytes});
    }
    std::ranges::sort(files, std::greater(), [](const CachedFile& file) { return std::tie(file.used, file.path); });
    return files;
}

void removeDeadDrafts(const fs::path& folder, const fs::path& prefix)
{
    std::error_code ignored;
    for (const CachedFile& draft : filesIn(folder, prefix, DataFileWriter::draftExtension)) {
        if (draft.used < fs::file_time_type::clock::now() - CacheFolder::draftLife ||
            DataFileWriter::isAbandoned(draft.path))
            fs::remove(draft.path, ignored);
    }
}

} // namespace

fs::path CacheFolder::pathOf(const std::string& name) const
{
    return m_folder / (m_prefix + name + std::string(tableExtension));
}

void CacheFolder::prepareFor(const fs::path& table) const
{
    std::error_code error;
    if (fs::create_directories(m_folder, error); error)
        throw DataFileError::cannot("create", m_folder, error);
    tidy(table);
}

void CacheFolder::noteUse(const fs::path& table) const
{
    std::error_code ignored;
    fs::last_write_time(table, fs::file_time_type::clock::now(), ignored);
    tidy(table);
}

std::uintmax_t CacheFolder::bytes() const
{
    std::uintmax_t total = 0;
    for (const CachedFile& table : filesIn(m_folder, m_prefix, tableExtension))
        total += table.bytes;
    return total;
}

void CacheFolder::clear() const
{
    removeDeadDrafts(m_folder, m_prefix);
    for (const CachedFile& table : filesIn(m_folder, m_prefix, tableExtension)) {
        std::error_code error;
        if (fs::remove(table.path, error); error)
            throw DataFileError::cannot("remove", table.path, error);
    }
}

void CacheFolder::tidy(const fs::path& kept) const
{
    removeDeadDrafts(m_folder, m_prefix);
    // Until `kept` is there, the others may fill the cap: a solve that is stopped should cost no table.
    std::vector<CachedFile> tables = filesIn(m_folder, m_prefix, tableExtension);
    const auto isKept = [&](const CachedFile& table) { return table.path.filename() == kept.filename(); };
    std::ranges::stable_partition(tables, isKept);
    Cap used{0, 0};
    std::error_code ignored;
    for (const CachedFile& table : tables) {
        if (isKept(table) || (used.files < m_cap.files && used.bytes + table.bytes <= m_cap.bytes))
            used = {used.files + 1, used.bytes + table.bytes};
        else
            fs::remove(table.path, ignored);
    }
}

} // namespace twenty48::coach
