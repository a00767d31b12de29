#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twenty48 {

/// The numbers are stored in players' databases: never reorder them.
enum class Direction : std::uint8_t { Left, Right, Up, Down };

inline constexpr std::array allDirections{Direction::Left, Direction::Right, Direction::Up, Direction::Down};

/// The position in `allDirections`, for arrays with one entry a direction.
constexpr std::size_t indexOf(Direction direction)
{
    return static_cast<std::size_t>(direction);
}

/// The one among `all` whose `nameOf` is `name`.
template <class Enum, std::size_t Count>
std::optional<Enum> findNamed(const std::array<Enum, Count>& all, std::string_view name)
{
    const auto found = std::ranges::find(all, name, [](Enum each) { return nameOf(each); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

/// "left", "right", "up" or "down".
std::string_view nameOf(Direction direction);
std::optional<Direction> directionNamed(std::string_view name);

/// 'L', 'R', 'U' or 'D'. Either case reads back.
char letterOf(Direction direction);
std::optional<Direction> directionOfLetter(char letter);

} // namespace twenty48
