#pragma once

#include "app/storage/game_store.h"

namespace twenty48::app {

/// Why a game has become assisted when no undo, hint or autoplay made it so, or why one has not.
enum class HelpNotice : std::uint8_t { SeedRepeated, LiveGameHelped, ResultStands };

/// A strict game gets no help until it is over.
bool barsHelp(const Game& game);
/// Whether help now would cost a game its standing as unaided.
bool hasStandingToLose(const StoredGame& stored);

/// Help is an undo, a hint, autoplay or values shown in that game, which the game counts itself; or a repeated seed,
/// which this finds. Only the first attempt at a seed can be unaided, and only while no other has seen more of its
/// tiles. The rule follows the game on the board, and saves nothing.
class HelpRule {
public:
    HelpRule(const GameStore& games, const StoredGame& stored) : m_games(games) { follow(stored); }

    /// For a game that comes to the board. Marks it, and returns true, if it is new and its seed is not.
    bool begin(StoredGame& stored);
    /// For when the store has changed under the game. Marks it, and returns true, if it turns out to be a repeat.
    bool reconsider(StoredGame& stored);
    /// The unaided games whose next tile is known, now that the game on the board has seen this many turns of their
    /// seed. Each is named once.
    std::vector<GameId> overtakenAt(std::size_t turns);

private:
    /// Returns whether some other game has seen this seed's tiles, even if it was deleted since.
    bool follow(const StoredGame& stored);

    const GameStore& m_games;
    /// The game was begun while the store was failing, when an earlier attempt may have been out of sight.
    bool m_mayBeRepeat = false;
    /// The other games with its seed that are unaided and still going.
    std::vector<GameSummary> m_sameSeed;
};

} // namespace twenty48::app
