#pragma once

#include "engine/coach/coach.h"

#include <utility>

namespace twenty48::coach {

/// The place of the plain transposition in `Grid::symmetries`.
inline constexpr std::size_t transposition = 4;

/// `values` are for the image of a board at `symmetry` in `Grid::symmetries`; the result is for the board itself.
inline MoveValues turnedBack(MoveValues values, std::size_t symmetry)
{
    const auto exchange = [&](Direction one, Direction other) {
        std::swap(values[indexOf(one)], values[indexOf(other)]);
    };
    if ((symmetry & 1) != 0)
        exchange(Direction::Left, Direction::Right);
    if ((symmetry & 2) != 0)
        exchange(Direction::Up, Direction::Down);
    if ((symmetry & transposition) != 0) {
        exchange(Direction::Left, Direction::Up);
        exchange(Direction::Right, Direction::Down);
    }
    return values;
}

} // namespace twenty48::coach
