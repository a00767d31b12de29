#pragma once

#include "engine/rules.h"
#include "engine/turn.h"

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace twenty48 {

enum class Seed : std::uint64_t {};

/// SplitMix64. Frozen: every seeded game depends on these exact numbers, which is also why it does not use the
/// standard distributions, whose results differ between platforms.
class Random {
public:
    constexpr explicit Random(Seed seed) : m_state(static_cast<std::uint64_t>(seed)) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    /// 0 to `bound` - 1. The bias is below `bound` in 2^32.
    constexpr int below(int bound)
    {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }

private:
    std::uint64_t m_state;
};

/// From the system's entropy.
Seed randomSeed();

/// The same for everyone on one UTC day.
Seed dailySeed(std::chrono::sys_days day);

/// The two starting tiles.
Board dealStart(const Rules& rules, Seed seed);

/// The new tiles for the board as it stands after the slide of move `moveNumber`, counted from 1.
Spawns dealSpawns(const Board& slid, const Rules& rules, Seed seed, std::size_t moveNumber);

} // namespace twenty48
