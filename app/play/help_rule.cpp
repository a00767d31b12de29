#include "app/play/help_rule.h"

#include "app/common/today.h"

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
    constexpr int fewDifferences = 2;
    const int cells = other.size().cellCount();
    int differences = 0;
    for (int index = 0; index < cells; ++index) {
        const Cell cell = other.size().cellAt(index);
        if (board[cell] != other[cell] && ++differences > fewDifferences)
            return false;
    }
    return differences == 0 || cells - other.emptyCount() >= manyTiles;
}

/// A board turned and mirrored in every way, since the coach's advice turns with it.
class Images {
public:
    explicit Images(Board board)
    {
        for (int quarter = 0; quarter < 4; ++quarter, board = board.rotated())
            m_boards.insert(m_boards.end(), {board, flipped(board)});
    }

    bool resemble(const Board& other) const
    {
        return std::ranges::any_of(m_boards, [&](const Board& image) { return isAlike(image, other); });
    }

private:
    std::vector<Board> m_boards;
};

/// A dealt board can be another game's only by chance.
bool wasSetUp(const Setup& setup)
{
    const Board& board = setup.start.board;
    return setup.origin == Origin::Typed || setup.origin == Origin::Foreign ||
           board.size().cellCount() - board.emptyCount() > 2;
}

} // namespace

HelpRule::HelpRule(const GameStore& games, const StoredGame& stored) : m_games(games)
{
    follow(stored);
}

bool HelpRule::follow(const StoredGame& stored)
{
    m_followed = stored.id;
    m_coaching.reset();
    m_sameSeed = m_games.attemptsAt(stored.game.setup().seed, stored.game.rules().size);
    std::erase_if(m_sameSeed, [&](const GameSummary& other) { return other.id == stored.id; });
    const bool isRepeat = !m_sameSeed.empty();
    std::erase_if(m_sameSeed,
                  [](const GameSummary& other) { return !other.ranked || other.over || other.facts.assisted(); });
    return isRepeat;
}

bool HelpRule::begin(StoredGame& stored)
{
    const bool isNew = stored.ranked && !stored.touched;
    const bool isRepeat = follow(stored) && isNew;
    if (isRepeat)
        stored.game.noteRehearsal();
    m_mayBeRepeat = isNew && !isRepeat && !m_games.isWritable();
    return isRepeat;
}

bool HelpRule::reconsider(StoredGame& stored)
{
    const bool isRepeat = follow(stored);
    if (!m_games.isWritable() || !std::exchange(m_mayBeRepeat, false) || !isRepeat)
        return false;
    Facts facts = stored.game.facts();
    facts.rehearsed = true;
    facts.unaidedScore = stored.game.setup().start.score;
    stored.game.setFacts(facts);
    stored.milestones = {};
    return true;
}

HelpRule::Ruling HelpRule::onSeeing(std::size_t turns)
{
    Ruling ruling;
    std::erase_if(m_sameSeed, [&](const GameSummary& other) {
        if (other.moves < turns)
            ruling.overtaken.push_back(other.id);
        return other.moves < turns;
    });
    return ruling;
}

HelpRule::Ruling HelpRule::onCoaching(const StoredGame& stored)
{
    if (stored.id != m_followed)
        return coachingOf(stored);
    if (!mirrorsLiveGame(stored) || m_coaching->refused)
        return *m_coaching;
    return *std::exchange(m_coaching, Ruling()); // Once is enough.
}

HelpRule::Ruling HelpRule::onAnalysing(const StoredGame& stored)
{
    if (barsHelp(stored.game))
        return {.refused = true};
    if (!stored.ranked || stored.game.isOver() || stored.game.facts().assisted())
        return onCoaching(stored);
    return {.hinted = {stored.id}};
}

bool HelpRule::mirrorsLiveGame(const StoredGame& stored)
{
    if (!m_coaching)
        m_coaching = coachingOf(stored);
    return m_coaching->refused || !m_coaching->hinted.empty() || m_coaching->hintedDaily;
}

HelpRule::Ruling HelpRule::coachingOf(const StoredGame& stored) const
{
    if (stored.ranked) // Its boards are its own.
        return {};

    const Game& game = stored.game;
    const auto startedFrom = [isSetUp = wasSetUp(game.setup()), images = Images(game.setup().start.board)](
                                 const GameSummary& live) { return isSetUp && images.resemble(live.position.board); };
    const auto passedThrough = [&](const GameSummary& live) {
        if (live.moves > game.turns().size() || game.positionAt(live.moves) != live.position)
            return false;
        const std::unique_ptr<StoredGame> original = m_games.load(live.id);
        return original && original->game.setup().start == game.setup().start;
    };
    const auto games = m_games.liveUnaided(game.rules().size);

    Ruling ruling{.hintedDaily = dailyCopiedBy(game.setup())};
    for (const GameSummary& live : *games) {
        if (!startedFrom(live) && !passedThrough(live))
            continue;
        if (live.strict)
            return {.refused = true};
        ruling.hinted.push_back(live.id);
    }
    return ruling;
}

// A game with no moves is not kept once it is left, but the daily game is dealt again just as it was.
std::optional<Setup> HelpRule::dailyCopiedBy(const Setup& setup) const
{
    if (!wasSetUp(setup))
        return std::nullopt;
    for (const Rules& rules : {setup.rules, Rules::classic(setup.rules.size)}) {
        const Setup daily = Setup::daily(today(), rules);
        if (Images(setup.start.board).resemble(daily.start.board) && m_games.attemptsAt(daily.seed, rules.size).empty())
            return daily;
    }
    return std::nullopt;
}

bool barsHelp(const Game& game)
{
    return game.setup().strict && !game.isOver();
}

bool wouldHelpLiveGame(const GameStore& games, const Board& board, const std::optional<DrillCard>& card)
{
    constexpr std::size_t fewMoves = 10;
    const Images images(board);
    return std::ranges::any_of(*games.liveUnaided(board.size()), [&](const GameSummary& live) {
        return images.resemble(live.position.board) ||
               (card && card->game == live.id && card->move + fewMoves >= live.moves);
    });
}

} // namespace twenty48::app
