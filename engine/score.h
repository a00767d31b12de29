#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>

namespace twenty48 {

/// Points. Sums stop at `maxPoints` instead of wrapping, so a score always fits SQLite and JSON integers.
class Score {
public:
    static constexpr std::uint64_t maxPoints = std::numeric_limits<std::int64_t>::max();

    constexpr Score() = default;
    constexpr explicit Score(std::uint64_t points) : m_points(std::min(points, maxPoints)) {}

    constexpr std::uint64_t points() const { return m_points; }
    constexpr Score operator+(Score other) const { return Score(m_points + other.m_points); }
    constexpr Score& operator+=(Score other) { return *this = *this + other; }

    constexpr auto operator<=>(const Score&) const = default;

private:
    std::uint64_t m_points = 0;
};

} // namespace twenty48
