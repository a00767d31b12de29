#pragma once

#include "engine/coach/game_endgames.h"
#include "engine/coach/review.h"
#include "engine/coach/review/habit.h"
#include "engine/history.h"

namespace twenty48::coach {

/// How a game went, in one fact that can be checked against its boards.
struct Story {
    enum class Kind : std::uint8_t {
        Won,       ///< It reached its goal, whatever came after.
        Underway,  ///< It can go on.
        OutOfTime, ///< Its time ran out, which is no loss.
        NoCorner,  ///< The top tile was seldom in a corner.
        Error,     ///< The top tile was built, and then the game was lost at a mistake or a blunder.
        BadTile,   ///< The same, at an unlucky tile.
        OutOfRoom, ///< No one moment lost it, before its last few moves.
    };

    Kind kind = Kind::Underway;
    /// The top tile.
    Tile tile;
    /// For `Error`, if the move shows one.
    std::optional<Habit> habit = {};
};

/// What a player should take away from a game.
struct Report {
    Summary summary;
    HabitTally tally;
    /// At most three, the one to work on first.
    std::vector<HabitCost> habits;
    Story story;
    /// Each time that the top tile grew, with the moves made by then.
    std::vector<Milestone> milestones;
    std::vector<PlayedEndgame> endgames;
    /// The moves' outlooks are exact, or from a network that has been checked on such boards.
    bool hasTrueOutlook = false;

    GameHabits toKeep() const { return {summary.tellingAccuracy(), tally}; }
};

/// `moves` are all that were played. After a stop, the report should be dropped.
Report reportOn(const Coach& coach, const Game& game, std::span<const GradedMove> moves,
                const std::stop_token& stop = {});

} // namespace twenty48::coach
