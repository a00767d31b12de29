#include "app/play/help_rule.h"

namespace twenty48::app {

bool barsHelp(const Game& game)
{
    return game.setup().strict && !game.isOver();
}

bool hasStandingToLose(const StoredGame& stored)
{
    return stored.ranked && !stored.game.isOver() && !stored.game.facts().assisted();
}

bool HelpRule::follow(const StoredGame& stored)
{
    m_sameSeed = m_games.attemptsAt(stored.game.setup().seed, stored.game.rules().size);
    std::erase_if(m_sameSeed, [&](const GameSummary& other) { return other.id == stored.id; });
    const bool isRepeat = !m_sameSeed.empty();
    std::erase_if(m_sameSeed,
                  [](const GameSummary& other) { return !other.ranked || other.over || other.facts.assisted(); });
    return isRepeat;
}

bool HelpRule::begin(StoredGame& stored)
{
    const bool isNew = stored.ranked && !stored.begun;
    const bool isRepeat = follow(stored) && isNew;
    if (isRepeat)
        stored.game.noteRepeatedSeed();
    m_mayBeRepeat = isNew && !isRepeat && !m_games.isWritable();
    return isRepeat;
}

bool HelpRule::reconsider(StoredGame& stored)
{
    const bool isRepeat = follow(stored);
    if (!m_games.isWritable() || !std::exchange(m_mayBeRepeat, false) || !isRepeat)
        return false;
    Facts facts = stored.game.facts();
    facts.seedRepeated = true;
    facts.unaidedScore = stored.game.setup().start.score;
    stored.game.setFacts(facts);
    stored.milestones = {};
    return true;
}

std::vector<GameId> HelpRule::overtakenAt(std::size_t turns)
{
    std::vector<GameId> overtaken;
    std::erase_if(m_sameSeed, [&](const GameSummary& other) {
        if (other.moves < turns)
            overtaken.push_back(other.id);
        return other.moves < turns;
    });
    return overtaken;
}

} // namespace twenty48::app
