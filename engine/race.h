#pragma once

#include "engine/game.h"

namespace twenty48 {

enum class Rival : std::uint8_t {
    None,
    Best,   ///< The player's own best game under the same rules.
    Friend, ///< Someone's record, on the same tiles.
    Level1, ///< The computer, on the same tiles.
    Level2,
    Level3,
    Level4,
    Level5,
};

inline constexpr std::array rivalLevels{Rival::Level1, Rival::Level2, Rival::Level3, Rival::Level4, Rival::Level5};

/// From 1, and 0 for a rival that is not the computer.
constexpr int levelNumberOf(Rival rival)
{
    return std::max(0, static_cast<int>(rival) - static_cast<int>(Rival::Friend));
}

/// Nothing above the last, or for a rival that is not the computer.
constexpr std::optional<Rival> levelAbove(Rival rival)
{
    const auto number = static_cast<std::size_t>(levelNumberOf(rival));
    return number > 0 && number < rivalLevels.size() ? std::optional(rivalLevels[number]) : std::nullopt;
}

/// The higher final score wins, whoever finished first.
struct RaceResult {
    Rival rival = Rival::None;
    Score mine;
    Score theirs;
    /// The player's lead in points, at even steps from the start until both games were over.
    std::vector<double> leads;

    bool isWon() const { return mine > theirs; }
};

/// A rival's whole game, to be played back beside another: by its times, or move for move if it has none.
class Race {
public:
    /// Over three times as long as a game that reaches 65536.
    static constexpr std::size_t mostMoves = 100'000;

    /// Whether another game can have the same tiles as `game`, and has something to race.
    static bool canShareTiles(const Game& game);

    Race(Rival rival, Game theirs) : m_rival(rival), m_theirs(std::move(theirs)) {}

    const Game& theirs() const { return m_theirs; }

    /// How many moves the rival has made when the player has made `moves` in `time`.
    std::size_t movesBeside(std::size_t moves, Duration time) const;
    /// When the rival makes the move after its first `moves`. Nothing if it makes none by itself.
    std::optional<Duration> timeOfMoveAfter(std::size_t moves) const;
    RaceResult resultOf(const Game& mine) const;

private:
    bool isByTime() const;

    Rival m_rival;
    Game m_theirs;
};

} // namespace twenty48
