#include "engine/direction.h"

namespace twenty48 {

std::string_view nameOf(Direction direction)
{
    constexpr std::array<std::string_view, 4> names{"left", "right", "up", "down"};
    return names[indexOf(direction)];
}

std::optional<Direction> directionNamed(std::string_view name)
{
    return findNamed(allDirections, name);
}

char letterOf(Direction direction)
{
    return std::string_view("LRUD")[indexOf(direction)];
}

std::optional<Direction> directionOfLetter(char letter)
{
    for (const Direction direction : allDirections) {
        if (letter == letterOf(direction) || letter == nameOf(direction).front())
            return direction;
    }
    return std::nullopt;
}

} // namespace twenty48
