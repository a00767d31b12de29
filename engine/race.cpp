#include "engine/race.h"

#include <algorithm>

namespace twenty48 {
namespace {

std::size_t movesMadeBy(const Game& game, Duration time)
{
    const std::span<const Turn> turns = game.playedTurns();
    return static_cast<std::size_t>(std::ranges::upper_bound(turns, time, {}, &Turn::time) - turns.begin());
}

Duration timeOfLastMove(const Game& game)
{
    return game.moveCount() > 0 ? game.playedTurns().back().time : Duration();
}

double pointsAfter(const Game& game, std::size_t moves)
{
    return static_cast<double>(game.positionAt(std::min(moves, game.moveCount())).score.points());
}

} // namespace

bool Race::canShareTiles(const Game& game)
{
    const Origin origin = game.setup().origin;
    return (origin == Origin::Dealt || origin == Origin::Typed) && game.moveCount() > 0 &&
           game.moveCount() <= mostMoves;
}

bool Race::isByTime() const
{
    return timeOfLastMove(m_theirs) > Duration();
}

std::size_t Race::movesBeside(std::size_t moves, Duration time) const
{
    // The rival waits for the player's first move.
    return isByTime() && moves > 0 ? movesMadeBy(m_theirs, time) : std::min(moves, m_theirs.moveCount());
}

std::optional<Duration> Race::timeOfMoveAfter(std::size_t moves) const
{
    return isByTime() && moves < m_theirs.moveCount() ? std::optional(m_theirs.turns()[moves].time) : std::nullopt;
}

RaceResult Race::resultOf(const Game& mine) const
{
    constexpr std::size_t steps = 60;
    const Duration length = std::max(timeOfLastMove(mine), timeOfLastMove(m_theirs));
    const std::size_t moves = std::max(mine.moveCount(), m_theirs.moveCount());
    RaceResult result{m_rival, mine.score(), m_theirs.score(), {}};
    for (std::size_t step = 0; step <= steps; ++step) {
        const auto pointsOf = [&](const Game& game) {
            return pointsAfter(game, isByTime() ? movesMadeBy(game, length * step / steps) : moves * step / steps);
        };
        result.leads.push_back(pointsOf(mine) - pointsOf(m_theirs));
    }
    return result;
}

} // namespace twenty48
