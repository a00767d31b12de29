#include "app/play/achievements.h"

namespace twenty48::app {
namespace {

/// 64 on the way to 2048. Smaller tiles come every few moves in a first game.
Tile smallestWorthNoting(const Rules& rules)
{
    return Tile::fromRank(std::max(3, rules.goal.rank() - 5));
}

std::optional<Merge> mergeInto(Tile tile, const Step& step)
{
    for (const Transition& transition : step.transitions) {
        if (const auto* merge = std::get_if<Merge>(&transition); merge && merge->tile == tile)
            return *merge;
    }
    return std::nullopt;
}

} // namespace

Score scoreToBeat(const Bests& bests, const Facts& facts)
{
    return facts.peakScore > facts.unaidedScore ? std::max(bests.unaided, bests.assisted) : bests.unaided;
}

void AchievementTracker::begin(const StoredGame& stored)
{
    m_seen = stored.game.facts();
    m_marks.reset();
}

Achievements AchievementTracker::after(const Step& step, const StoredGame& stored, const Bests& bests)
{
    const GameSummary game = stored.summary();
    const Facts& facts = game.facts;
    const Facts before = std::exchange(m_seen, facts);
    Achievements achieved;
    if (!game.isPlayers())
        return achieved;

    // `bests` only spares the query: it cannot tell a game that has just taken the lead from one that had it.
    if (facts.peakScore > before.peakScore && facts.peakScore >= scoreToBeat(bests, facts)) {
        const Score mark = scoreToBeat(marksFor(game).bests, facts);
        achieved.newBest = mark > Score() && before.peakScore <= mark && mark < facts.peakScore;
    }
    if (facts.peakTile > before.peakTile && facts.peakTile >= smallestWorthNoting(game.rules) &&
        facts.peakTile > marksFor(game).topTile)
        achieved.firstTile = mergeInto(facts.peakTile, step);
    return achieved;
}

const Leaderboard::Marks& AchievementTracker::marksFor(const GameSummary& game)
{
    if (!m_marks)
        m_marks = m_leaderboard.marksFor(game);
    return *m_marks;
}

} // namespace twenty48::app
