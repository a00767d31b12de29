#include "app/play/help_rule.h"

namespace twenty48::app {
namespace {

Board flipped(Board board)
{
    for (int row = 0; row < board.size().rows; ++row)
        std::ranges::reverse(
            board.tiles().subspan(static_cast<std::size_t>(row) * board.size().cols, board.size().cols));
    return board;
}

/// With few tiles, two boards are alike by chance. With many, changing a tile or two leaves the advice much the same.
bool isAlike(const Board& board, const Board& other)
{
    if (board.size() != other.size())
        return false;
    constexpr int manyTiles = 8;
    const int cells = other.size().cellCount();
    int differences = 0;
    for (int index = 0; index < cells; ++index)
        differences += board.tiles()[index] != other.tiles()[index] ? 1 : 0;
    return differences <= (cells - other.emptyCount() >= manyTiles ? 2 : 0);
}

/// The coach's advice turns with the board.
bool isCopyOf(Board board, const Board& other)
{
    for (int quarter = 0; quarter < 4; ++quarter, board = board.rotated()) {
        if (isAlike(board, other) || isAlike(flipped(board), other))
            return true;
    }
    return false;
}

/// A dealt board can be another game's only by chance.
bool wasSetUp(const Setup& setup)
{
    const Board& board = setup.start.board;
    return setup.origin == Origin::Typed || setup.origin == Origin::Foreign ||
           board.size().cellCount() - board.emptyCount() > 2;
}

} // namespace

HelpRule::HelpRule(const GameStore& games, const StoredGame& stored) : m_games(&games)
{
    for (const GameSummary& attempt : games.attemptsAt(stored.game.setup().seed, stored.game.rules().size)) {
        if (attempt.id == stored.id)
            continue;
        m_isRepeat = true;
        if (attempt.ranked && !attempt.over && !attempt.facts.assisted())
            m_sameSeed.push_back(attempt);
    }
}

std::vector<GameId> HelpRule::takeOvertaken(std::size_t turns)
{
    std::vector<GameId> overtaken;
    std::erase_if(m_sameSeed, [&](const GameSummary& attempt) {
        if (attempt.moves < turns)
            overtaken.push_back(attempt.id);
        return attempt.moves < turns;
    });
    return overtaken;
}

const std::vector<GameSummary>& HelpRule::mirroredBy(const StoredGame& stored)
{
    if (m_mirrored)
        return *m_mirrored;
    m_mirrored.emplace();
    if (stored.ranked) // Its boards are its own.
        return *m_mirrored;

    const Game& game = stored.game;
    const auto passedThrough = [&](const GameSummary& live) {
        if (live.moves > game.turns().size() || game.positionAt(live.moves) != live.position)
            return false;
        const std::unique_ptr<StoredGame> original = m_games->load(live.id);
        return original && original->game.setup().start == game.setup().start;
    };
    const Size size = game.rules().size;
    std::vector<GameSummary> live = m_games->liveUnaided(size);
    if (size.rows != size.cols)
        std::ranges::copy(m_games->liveUnaided({size.cols, size.rows}), std::back_inserter(live));
    std::ranges::copy_if(live, std::back_inserter(*m_mirrored), [&](const GameSummary& other) {
        return (wasSetUp(game.setup()) && isCopyOf(game.setup().start.board, other.position.board)) ||
               passedThrough(other);
    });
    return *m_mirrored;
}

} // namespace twenty48::app
