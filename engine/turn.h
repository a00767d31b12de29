#pragma once

#include "engine/rules.h"
#include "engine/transition.h"

#include <array>
#include <chrono>
#include <cstdint>

namespace twenty48 {

using Duration = std::chrono::milliseconds;

/// The new tiles of one move, a byte each because a game can hold millions.
class Spawns {
public:
    int count() const
    {
        int used = 0;
        while (used < Rules::maxSpawnCount && m_bytes[used] != 0)
            ++used;
        return used;
    }

    Spawn operator[](int index) const
    {
        const int byte = m_bytes[index];
        return {{byte >> 3 & 7, byte & 7}, (byte & fourBit) != 0 ? tileFour : tileTwo};
    }

    /// `spawn` is a 2 or a 4 within 8x8, and fewer than `Rules::maxSpawnCount` are held.
    void add(Spawn spawn)
    {
        const int four = spawn.tile == tileFour ? fourBit : 0;
        m_bytes[count()] = static_cast<std::uint8_t>(usedBit | four | spawn.at.row << 3 | spawn.at.col);
    }

    bool operator==(const Spawns&) const = default;

private:
    static constexpr int usedBit = 0x80;
    static constexpr int fourBit = 0x40;

    std::array<std::uint8_t, Rules::maxSpawnCount> m_bytes{};
};

/// One move as it is kept: enough to replay it without the generator.
struct Turn {
    Direction direction = Direction::Left;
    Spawns spawns;
    /// Time played when the move was made; zero where it is unknown.
    Duration time{};

    bool operator==(const Turn&) const = default;
};

} // namespace twenty48
