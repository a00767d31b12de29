#pragma once

#include <stdexcept>

namespace twenty48::coach {

/// The table of a solved game cannot be kept in the cache folder. `what()` names the path and the cause.
class ExactCacheError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace twenty48::coach
