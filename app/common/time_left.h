#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

namespace twenty48::app {

/// At the pace so far. `done` is 0 to 1. Nothing while too little is done to tell.
inline std::optional<int> secondsLeft(double done, std::int64_t elapsedMs)
{
    constexpr double enoughToTell = 0.03;
    if (done < enoughToTell)
        return std::nullopt;
    return static_cast<int>(std::ceil(static_cast<double>(elapsedMs) / 1000 * (1 - done) / done));
}

} // namespace twenty48::app
