#pragma once

#include "engine/direction.h"

#include <cstddef>
#include <optional>
#include <utility>

namespace twenty48::app {

/// Keeps warnings from nagging: each one that the player plays past doubles the quiet that follows.
class WarningPace {
public:
    /// Whether to warn of the move that brought the game to `moves`. A yes counts as a warning given.
    bool admits(std::size_t moves, Direction move)
    {
        if (moves < m_quietUntil || m_last == std::pair(moves, move))
            return false;
        m_last = {moves, move};
        m_quietUntil = moves + m_quiet;
        m_quiet *= 2;
        return true;
    }

    /// The game has gone back to `moves`. Taking back the move that was warned of heeds the warning.
    void noteUndo(std::size_t moves)
    {
        if (!m_last || moves >= m_last->first)
            return;
        m_quietUntil = 0;
        m_quiet = firstQuiet;
    }

private:
    static constexpr std::size_t firstQuiet = 15;

    std::optional<std::pair<std::size_t, Direction>> m_last;
    std::size_t m_quietUntil = 0;
    std::size_t m_quiet = firstQuiet;
};

} // namespace twenty48::app
