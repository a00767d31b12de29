#pragma once

#include "engine/direction.h"
#include "engine/rules.h"

namespace twenty48::coach {

/// By how many of four rules of thumb find the answer: three or more, two, or fewer.
enum class Difficulty : std::uint8_t { Easy = 1, Medium, Hard };

constexpr int numberOf(Difficulty difficulty)
{
    return static_cast<int>(difficulty);
}

constexpr int stepsBetween(Difficulty one, Difficulty other)
{
    return one > other ? numberOf(one) - numberOf(other) : numberOf(other) - numberOf(one);
}

/// What four rules of thumb, such as making room or hugging a corner, make of a board whose best move is known.
struct FirstGlance {
    FirstGlance(const Rules& rules, const Board& board, Direction best);

    Difficulty difficulty = Difficulty::Easy;
    /// How many of them would play each move, by `indexOf`. One that cannot decide splits its vote.
    std::array<double, 4> votes{};
};

} // namespace twenty48::coach
