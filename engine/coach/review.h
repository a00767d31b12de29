#pragma once

#include "engine/coach/coach.h"
#include "engine/turn.h"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace twenty48::coach {

/// Raised whenever grading changes, so that remembered reviews are made again.
inline constexpr int reviewVersion = 6;

/// The numbers are stored in players' databases: never reorder them.
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, Forced };

inline constexpr std::array allGrades{Grade::Best,    Grade::Good,    Grade::Inaccuracy,
                                      Grade::Mistake, Grade::Blunder, Grade::Forced};

/// An inaccuracy, a mistake or a blunder.
constexpr bool isFlagged(Grade grade)
{
    return grade == Grade::Inaccuracy || grade == Grade::Mistake || grade == Grade::Blunder;
}

/// "best", "good", "inaccuracy", "mistake", "blunder" or "forced".
std::string_view nameOf(Grade grade);

/// One move, judged against the best move from the same board.
struct Verdict {
    Direction played = Direction::Left;
    Direction best = Direction::Left;
    Grade grade = Grade::Best;
    /// The same prices as a hint's, unless it is `byTable`.
    MoveLosses losses;
    /// How promising the board was before the move, 0 to 1.
    float outlook = 0;
    /// How much better or worse than an average one the new tile was, -1 to 1.
    float luck = 0;
    /// As `Advice::rough`.
    bool rough = false;
    /// An endgame table graded it, and a loss is the share of the best chance of success that a move gives up.
    bool byTable = false;

    float loss() const { return losses[indexOf(played)].value_or(0); }

    bool operator==(const Verdict&) const = default;
};

enum class Luck : std::uint8_t { Bad, Average, Good };

/// "bad", "average" or "good".
std::string_view nameOf(Luck luck);

struct TurningPoint {
    /// Index of the turn.
    std::size_t move = 0;
    /// The new tile did the harm, not the move.
    bool unlucky = false;

    bool operator==(const TurningPoint&) const = default;
};

struct Summary {
    /// 0 for giving up as much as random moves would have, 100 for giving up nothing.
    double accuracy = 100;
    Luck luck = Luck::Average;
    /// At most five: where the game was lost, if it was, and then the weightiest first.
    std::vector<TurningPoint> turningPoints;
    /// Where a game that is over began to go down for good. The move there may have any grade.
    std::optional<TurningPoint> lostAt = {};
    /// More than a tenth of the moves were graded roughly.
    bool rough = false;
};

enum class Ending : std::uint8_t {
    Open, ///< The game can go on after the last verdict.
    Lost, ///< No move is left after it.
};

/// Grades one move, as `review` does where no endgame table covers it.
Verdict judge(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
              const std::stop_token& stop = {});

/// Receives the verdicts in order, a batch at a time, on the thread that called `review`.
using ReviewProgress = std::function<void(std::span<const Verdict> batch)>;

/// Grades every turn, on all cores, and solves the endgame tables that cover any.
/// After a stop it returns the verdicts that it has reported so far.
std::vector<Verdict> review(const Coach& coach, const Rules& rules, const Board& start, std::span<const Turn> turns,
                            const ReviewProgress& progress = {}, const std::stop_token& stop = {});

Summary summarise(std::span<const Verdict> verdicts, Ending ending);
/// Of a game that can go on.
Summary summarise(std::span<const Verdict> verdicts);

/// What sets a played move apart from a better one, the most telling difference first.
enum class Cause : std::uint8_t {
    EndsGame,     ///< The game is sure to end after it.
    RisksEnd,     ///< The next new tile ends the game with a chance of `amount` percent.
    LeavesCorner, ///< It takes `tile`, the top tile, out of its corner.
    RisksCorner,  ///< The next new tile can force `tile` out of its corner.
    MissesMerge,  ///< The better move makes `tile`; this one does not.
    BreaksPair,   ///< The better move leaves two of `tile` ready to merge; this one does not.
    TrapsTile,    ///< It shuts the small `tile` in among larger ones.
    CrowdsBoard,  ///< It leaves `amount` fewer empty cells.
    BreaksOrder,  ///< It leaves the large tiles less in order.
    WorseLater,   ///< Nothing shows on the board yet; the search finds the cost.
};

struct Reason {
    Cause cause = Cause::WorseLater;
    Tile tile;
    int amount = 0;
};

/// Derived from the position alone, so it is instant and needs no weights.
Reason explain(const Rules& rules, const Board& before, Direction played, Direction better);

} // namespace twenty48::coach
