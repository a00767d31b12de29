#pragma once

#include "engine/coach/support/paths.h"

#include <filesystem>
#include <stdexcept>
#include <string>

namespace twenty48::coach {

/// The table of a solved game or endgame cannot be kept in the cache folder. `what()` names the path and the cause.
class ExactCacheError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[noreturn]] inline void failOnCache(std::string_view action, const std::filesystem::path& path, std::string_view cause)
{
    throw ExactCacheError("cannot " + std::string(action) + " " + textOf(path) + ": " + std::string(cause));
}

} // namespace twenty48::coach
