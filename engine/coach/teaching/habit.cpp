#include "engine/coach/teaching/habit.h"

#include <algorithm>

namespace twenty48::coach {

std::string_view nameOf(Habit habit)
{
    constexpr std::array<std::string_view, allHabits.size()> names{
        "no-corner", "leaves-corner", "lifts-anchor-row", "misses-merge", "traps-tile", "breaks-chain", "risks-end"};
    return names[indexOf(habit)];
}

std::optional<Habit> habitNamed(std::string_view name)
{
    const auto found = std::ranges::find(allHabits, name, [](Habit habit) { return nameOf(habit); });
    return found == allHabits.end() ? std::nullopt : std::optional(*found);
}

} // namespace twenty48::coach
