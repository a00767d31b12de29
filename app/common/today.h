#pragma once

#include <chrono>

namespace twenty48::app {

/// In UTC, as daily games are.
inline std::chrono::sys_days today()
{
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

} // namespace twenty48::app
