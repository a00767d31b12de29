#pragma once

#include "app/storage/game_store.h"

namespace twenty48::app {

/// The one place that decides what counts as help, beyond a game's own undos, hints and autoplay:
///   - Only the first attempt at a seed can be unaided, and only for as long as no other has seen further.
///   - To show the coach the board of a game that is still going is a hint in that game.
/// It is made for one game, and holds while no other is played.
class HelpRule {
public:
    HelpRule(const GameStore& games, const StoredGame& stored);

    /// Some other game has seen this seed's tiles, even if it was deleted since.
    bool isRepeat() const { return m_isRepeat; }
    /// The unaided games whose next tile, or its answer, is known to one that has seen `turns` turns. Each only once.
    std::vector<GameId> takeOvertaken(std::size_t turns);

    /// The unaided games whose present board `stored` started from or passed through.
    const std::vector<GameSummary>& mirroredBy(const StoredGame& stored);
    void forgetMirrored() { m_mirrored.emplace(); }

private:
    const GameStore* m_games;
    bool m_isRepeat = false;
    std::vector<GameSummary> m_sameSeed;
    /// Found when first asked for, since most games never ask.
    std::optional<std::vector<GameSummary>> m_mirrored;
};

} // namespace twenty48::app
