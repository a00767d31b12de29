#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <system_error>
#include <thread>

namespace twenty48::coach {

/// UTF-8, for a message. On Windows `path::string` goes through a code page, which may lack the name's letters.
inline std::string textOf(const std::filesystem::path& path)
{
    const std::u8string name = path.generic_u8string();
    return {name.begin(), name.end()};
}

inline std::filesystem::path withSuffix(std::filesystem::path path, std::string_view suffix)
{
    return path += suffix;
}

/// Renames `draft` over `path`. It tries for a moment, since Windows refuses while a virus scanner has either open.
inline std::error_code putInPlace(const std::filesystem::path& draft, const std::filesystem::path& path)
{
    using namespace std::chrono_literals;
    for (auto pause = 10ms;; pause *= 2) {
        std::error_code error;
        std::filesystem::rename(draft, path, error);
        if (!error || pause > 160ms)
            return error;
        if (std::error_code ignored; !std::filesystem::exists(draft, ignored))
            return std::make_error_code(std::errc::no_such_file_or_directory);
        std::this_thread::sleep_for(pause);
    }
}

} // namespace twenty48::coach
