#pragma once

#include <algorithm>

namespace twenty48 {

/// How many of a range's optionals have a value. A pointer to `has_value` would do too, but not with libc++.
template <typename Optionals>
int countPresent(const Optionals& optionals)
{
    return static_cast<int>(std::ranges::count_if(optionals, [](const auto& one) { return one.has_value(); }));
}

} // namespace twenty48
