#pragma once

#include "engine/coach/coach.h"
#include "engine/game.h"

#include <functional>
#include <map>
#include <span>

namespace twenty48::coach {

/// Chooses a legal move, or nothing if none is left. It is shown the board and never the seed.
using Player = std::function<std::optional<Direction>(const Board& board)>;

/// `coach` outlives the player.
Player playerOf(const Coach& coach, const Rules& rules, Level level);

/// Plays until the game is over or has `maxMoves` moves. They count as autoplayed.
void autoplay(Game& game, const Player& player, std::size_t maxMoves = SIZE_MAX);

/// A measured value and its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// By Student's t. With fewer than two samples the interval is the value alone.
Estimate meanOf(std::span<const double> samples);
/// Wilson's interval. `total` is above 0.
Estimate shareOf(std::size_t count, std::size_t total);

/// What a batch of games came to.
class Results {
public:
    void add(const Game& game);

    std::size_t games() const { return m_scores.size(); }
    std::size_t moves() const { return m_moves; }
    /// Games that were stopped before they were over.
    std::size_t unfinished() const { return m_unfinished; }
    Estimate meanScore() const;
    /// The share of the games whose top tile was at least `tile`.
    Estimate reached(Tile tile) const;
    /// Of the best game.
    Tile topTile() const { return m_topTiles.empty() ? Tile() : m_topTiles.rbegin()->first; }

private:
    std::vector<double> m_scores;
    std::map<Tile, std::size_t> m_topTiles;
    std::size_t m_moves = 0;
    std::size_t m_unfinished = 0;
};

} // namespace twenty48::coach
