#pragma once

#include "engine/coach/core/simple_players.h"

#include <string_view>

namespace twenty48::testing {

/// As the lessons name it among their maxims.
inline std::string_view maximOf(coach::LessonRule rule)
{
    constexpr std::array<std::string_view, coach::allLessonRules.size()> names{
        "merge",       "line-up-pairs", "corner", "anchor-row",   "lock-row",       "never-lift",
        "keep-a-move", "chain",         "feed",   "small-on-top", "check-last-cell"};
    return names[static_cast<std::size_t>(rule)];
}

} // namespace twenty48::testing
