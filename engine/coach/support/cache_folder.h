#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>

namespace twenty48::coach {

/// The table files of one kind in the cache folder, under a cap. Other processes may use the folder at the same time.
/// A table of an older format fails to open, and its successor takes its name; until then it counts toward the cap.
class CacheFolder {
public:
    /// A new table pushes out those that were opened longest ago.
    struct Cap {
        std::size_t files = std::numeric_limits<std::size_t>::max();
        std::uintmax_t bytes = std::numeric_limits<std::uintmax_t>::max();
    };

    /// A draft is written to many times a second, so one this old was left by a process that died, though another
    /// may have its number now.
    static constexpr std::chrono::minutes draftLife{10};

    /// `kind` begins the name of each file.
    CacheFolder(std::filesystem::path folder, const std::string& kind, Cap cap)
        : m_folder(std::move(folder)), m_prefix(kind + '-'), m_cap(cap)
    {
    }

    std::filesystem::path pathOf(const std::string& name) const;
    /// Makes the folder if it is missing, and room in it. Throws `DataFileError`.
    void prepareFor(const std::filesystem::path& table) const;
    void noteUse(const std::filesystem::path& table) const;

    std::uintmax_t bytes() const;
    /// Removes every table of this kind. Throws `DataFileError`.
    void clear() const;

private:
    /// Removes dead drafts, and the tables over the cap other than `kept`.
    void tidy(const std::filesystem::path& kept) const;

    std::filesystem::path m_folder;
    std::string m_prefix;
    Cap m_cap;
};

} // namespace twenty48::coach
