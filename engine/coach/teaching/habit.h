#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twenty48::coach {

/// A kind of error that a player repeats. It is stored by name.
enum class Habit : std::uint8_t {
    NoCorner,
    LeavesCorner,
    LiftsAnchorRow,
    MissesMerge,
    TrapsTile,
    BreaksChain,
    RisksEnd,
};

inline constexpr std::array allHabits{Habit::NoCorner,  Habit::LeavesCorner, Habit::LiftsAnchorRow, Habit::MissesMerge,
                                      Habit::TrapsTile, Habit::BreaksChain,  Habit::RisksEnd};

/// The position in `allHabits`, for arrays with one entry a habit.
constexpr std::size_t indexOf(Habit habit)
{
    return static_cast<std::size_t>(habit);
}

/// "no-corner", "leaves-corner", "lifts-anchor-row", "misses-merge", "traps-tile", "breaks-chain" or "risks-end".
std::string_view nameOf(Habit habit);
std::optional<Habit> habitNamed(std::string_view name);

} // namespace twenty48::coach
