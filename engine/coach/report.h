#pragma once

#include "engine/coach/review.h"
#include "engine/coach/review/habit.h"
#include "engine/history.h"

namespace twenty48::coach {

/// How a game went, in one fact that can be checked against its boards.
struct Story {
    enum class Kind : std::uint8_t {
        Underway,   ///< It can go on, and none of the others holds.
        NoCorner,   ///< The top tile was seldom in a corner.
        CornerLost, ///< `tile` left its corner at `move`, and no top tile stood in one again for long.
        Trapped,    ///< `tile` was shut in by larger ones from `move` until the end, which was a while later.
        TwinsApart, ///< It ended with two of `tile`, the top tile, which never met.
        Mistake,    ///< It began to go down with the error at `move`.
        LastSlip,   ///< It could have gone on, but for the error at `move`, one of its last.
        BadTile,    ///< It began to go down with the new tile of `move`.
    };

    Kind kind = Kind::Underway;
    Tile tile;
    /// Index of the turn that it is about, if any.
    std::optional<std::size_t> move = {};
    /// For `CornerLost` and `Trapped`, where `tile` stood before that move.
    std::optional<Cell> cell = {};
};

/// One thing that went well.
struct Praise {
    enum class Kind : std::uint8_t {
        Comeback,   ///< `tile` was built though its chance had been down to `share` at `move`.
        HeldCorner, ///< The top tile was in a corner for `share` of the game.
        OnlyMove,   ///< At `move`, every other move would have cost `share` or more.
        CleanRun,   ///< `length` moves from `move` on had no inaccuracy.
    };

    Kind kind = Kind::CleanRun;
    Tile tile;
    std::size_t move = 0;
    double share = 0;
    std::size_t length = 0;
};

Story storyOf(const Game& game, const Summary& summary, const HabitTally& tally);

/// Nothing for a game of a few moves. `chances` are those of `chancesOf`.
std::optional<Praise> praiseOf(const Game& game, std::span<const GradedMove> verdicts, std::span<const float> chances,
                               const HabitTally& tally);

/// What a player should take away from a game.
struct Report {
    /// As from `summarise`, but a move that gave away the corner or the anchor row weighs more as a turning point.
    Summary summary;
    std::vector<HabitCost> habits;
    HabitTally tally;
    Story story;
    std::optional<Praise> praise;
    /// As from `chancesOf`.
    std::vector<float> chances;
    /// Each time that the top tile grew, with the moves made by then.
    std::vector<Milestone> milestones;
};

/// `verdicts` are for all the moves that were played. After a stop, the report should be dropped.
Report reportOn(const Coach& coach, const Game& game, std::span<const GradedMove> verdicts,
                const std::stop_token& stop = {});

} // namespace twenty48::coach
