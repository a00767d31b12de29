#pragma once

#include "app/storage/drill_card.h"
#include "app/storage/game_store.h"

namespace twenty48::app {

/// What the player is told where `HelpRule` has applied.
enum class HelpNotice : std::uint8_t { SeedRepeated, OtherGameHelped, RefusedForStrictGame };

/// The one place that decides what counts as help, beyond a game's own undos, hints and autoplay:
///   - Only the first attempt at a seed can be unaided, and only for as long as no other has seen further.
///   - To show the coach the board of a game that is still going, or of the daily game to come, is a hint in that game.
///   - So is to analyse that game, from any of its moves.
/// It follows the game on the board, and saves nothing.
class HelpRule {
public:
    /// What one game's help means for others.
    struct Ruling {
        bool refused = false;
        std::vector<GameId> hinted = {};
        /// Their next tile, or its answer, is known now.
        std::vector<GameId> overtaken = {};
        /// Today's game has had a hint, though it is not begun.
        std::optional<Setup> hintedDaily = {};
    };

    HelpRule(const GameStore& games, const StoredGame& stored);

    /// For a game that comes to the board. Marks it, and returns true, if it is new and its seed is not.
    bool begin(StoredGame& stored);
    /// For when the store has changed under it. Marks it, and returns true, if that shows it to have been a repeat.
    bool reconsider(StoredGame& stored);
    /// The game on the board has seen this many turns of its seed.
    Ruling onSeeing(std::size_t turns);
    /// The coach is about to look at `stored`, which can be any game.
    Ruling onCoaching(const StoredGame& stored);
    /// The analysis board is about to show `stored`, which can be any game.
    Ruling onAnalysing(const StoredGame& stored);
    /// Whether `onCoaching` would matter to another game.
    bool mirrorsLiveGame(const StoredGame& stored);

private:
    /// Returns whether some other game has seen this seed's tiles, even if it was deleted since.
    bool follow(const StoredGame& stored);
    Ruling coachingOf(const StoredGame& stored) const;
    std::optional<Setup> dailyCopiedBy(const Setup& setup) const;

    const GameStore& m_games;
    GameId m_followed{};
    /// It was begun while the store was failing, when an earlier attempt at its seed may have been out of sight.
    bool m_mayBeRepeat = false;
    /// The unaided games with its seed.
    std::vector<GameSummary> m_sameSeed;
    /// Found when first asked for, since most games never ask.
    std::optional<Ruling> m_coaching;
};

/// A strict game gets no help until it is over.
bool barsHelp(const Game& game);

/// Whether a puzzle must be held back, because its board is that of an unaided game that is still going, or its `card`
/// is from so few moves before that it could be played into it.
bool wouldHelpLiveGame(const GameStore& games, const Board& board, const std::optional<DrillCard>& card);

} // namespace twenty48::app
