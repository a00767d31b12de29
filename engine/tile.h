#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <optional>

namespace twenty48 {

/// What a cell holds: nothing, or a power of two kept as its exponent (its rank).
class Tile {
public:
    /// 2^62 is the last power of two that a signed 64-bit integer holds. Tiles of this rank no longer merge.
    static constexpr int maxRank = 62;

    constexpr Tile() = default;

    /// `rank` is 0 (empty) to `maxRank`.
    static constexpr Tile fromRank(int rank) { return Tile(static_cast<std::uint8_t>(rank)); }

    /// Nothing unless `value` is 0 or a power of two from 2 to 2^62.
    static constexpr std::optional<Tile> fromValue(std::uint64_t value)
    {
        if (value == 0)
            return Tile();
        const int rank = std::countr_zero(value);
        if (!std::has_single_bit(value) || rank == 0 || rank > maxRank)
            return std::nullopt;
        return fromRank(rank);
    }

    constexpr int rank() const { return m_rank; }
    constexpr bool isEmpty() const { return m_rank == 0; }
    constexpr std::uint64_t value() const { return isEmpty() ? 0 : std::uint64_t{1} << m_rank; }
    constexpr bool mergesWith(Tile other) const { return m_rank == other.m_rank && !isEmpty() && m_rank < maxRank; }
    constexpr Tile doubled() const { return fromRank(m_rank + 1); }

    constexpr auto operator<=>(const Tile&) const = default;

private:
    constexpr explicit Tile(std::uint8_t rank) : m_rank(rank) {}

    std::uint8_t m_rank = 0;
};

inline constexpr Tile tileTwo = Tile::fromRank(1);
inline constexpr Tile tileFour = Tile::fromRank(2);

} // namespace twenty48
