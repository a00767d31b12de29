#include "engine/coach/autoplay.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace twenty48::coach {
namespace {

constexpr double normalQuantile = 1.959964;

/// The 97.5th percentile; past the table, a series that is within 1%.
double studentQuantile(std::size_t freedom)
{
    constexpr std::array firstFew{12.706, 4.303, 3.182, 2.776};
    const auto degrees = static_cast<double>(freedom);
    return freedom <= firstFew.size() ? firstFew[freedom - 1]
                                      : normalQuantile + 2.372 / degrees + 2.823 / (degrees * degrees);
}

} // namespace

Player playerOf(const Coach& coach, const Rules& rules, Level level)
{
    return [&coach, rules, level](const Board& board) { return coach.advise(board, rules, level).move; };
}

void autoplay(Game& game, const Player& player, std::size_t maxMoves)
{
    using Clock = std::chrono::steady_clock;
    const bool isTimed = game.rules().timeLimit.has_value();
    const Clock::time_point began = Clock::now() - game.facts().timePlayed;
    while (game.moveCount() < maxMoves) {
        const std::optional<Direction> move = player(game.board());
        if (isTimed && game.moveCount() > 0)
            game.addTime(std::chrono::floor<Duration>(Clock::now() - began) - game.facts().timePlayed);
        if (!move || game.isOutOfTime())
            return;
        game.noteAutoplay();
        game.play(*move);
    }
}

Estimate meanOf(std::span<const double> samples)
{
    const auto count = static_cast<double>(samples.size());
    const double mean = samples.empty() ? 0 : std::accumulate(samples.begin(), samples.end(), 0.0) / count;
    if (samples.size() < 2)
        return {mean, mean, mean};
    double squares = 0;
    for (const double sample : samples)
        squares += (sample - mean) * (sample - mean);
    const double margin = studentQuantile(samples.size() - 1) * std::sqrt(squares / (count - 1) / count);
    return {mean, mean - margin, mean + margin};
}

Estimate shareOf(std::size_t count, std::size_t total)
{
    const auto trials = static_cast<double>(total);
    const double share = static_cast<double>(count) / trials;
    const double pull = normalQuantile * normalQuantile / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double margin = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {share, std::max(centre - margin, 0.0), std::min(centre + margin, 1.0)};
}

void Results::add(const Game& game)
{
    // Sorted, so that the order in which threads finish cannot change the sums.
    const auto score = static_cast<double>(game.score().points());
    m_scores.insert(std::ranges::upper_bound(m_scores, score), score);
    ++m_topTiles[game.board().topTile()];
    m_moves += game.moveCount();
    m_unfinished += game.isOver() ? 0 : 1;
}

Estimate Results::meanScore() const
{
    Estimate score = meanOf(m_scores);
    score.low = std::max(score.low, 0.0);
    return score;
}

Estimate Results::reached(Tile tile) const
{
    std::size_t count = 0;
    for (const auto& [top, games] : m_topTiles)
        count += top >= tile ? games : 0;
    return shareOf(count, games());
}

} // namespace twenty48::coach
