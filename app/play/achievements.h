#pragma once

#include "app/storage/game_store.h"

namespace twenty48::app {

/// What one move did for the first time under its game's rules.
struct Achievements {
    bool newBest = false;
    std::optional<Merge> firstTile;
};

/// Follows the game on the board, and finds each move's achievements.
class AchievementTracker {
public:
    explicit AchievementTracker(Leaderboard leaderboard) : m_leaderboard(leaderboard) {}

    /// For a game that has come to the board.
    void begin(const StoredGame& stored);
    /// `stored` and `bests` have `step` in them already.
    Achievements after(const Step& step, const StoredGame& stored, const Bests& bests);

private:
    const Leaderboard::Marks& marksFor(const GameSummary& game);

    Leaderboard m_leaderboard;
    Facts m_seen;
    /// Read when an achievement first seems possible, so that a launch and most moves ask the database nothing.
    std::optional<Leaderboard::Marks> m_marks;
};

/// The best that a game is measured against: a score that needed help has to beat both.
Score scoreToBeat(const Bests& bests, const Facts& facts);

} // namespace twenty48::app
