#pragma once

#include "engine/coach/core/advice.h"

#include <set>
#include <span>
#include <vector>

namespace twenty48::coach {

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
struct GradedMove {
    Direction played = Direction::Left;
    Direction best = Direction::Left;
    Grade grade = Grade::Best;
    /// The same losses as a hint's, unless it is `byTable`.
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

    bool operator==(const GradedMove&) const = default;
};

/// The grade of `played`, a legal move on `before`, by the loss that `advice` gives it.
Grade gradeOf(const Advice& advice, const Board& before, Direction played);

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

/// `givenAway` are the moves that gave away the corner or the anchor row, which verdicts alone do not show.
Summary summarise(std::span<const GradedMove> verdicts, Ending ending = Ending::Open,
                  const std::set<std::size_t>& givenAway = {});

} // namespace twenty48::coach
