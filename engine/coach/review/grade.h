#pragma once

#include "engine/coach/core/advice.h"

#include <span>
#include <vector>

namespace twenty48::coach {

/// The numbers are stored in players' databases: never reorder them. `Ungraded` is for an unknown price.
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, Forced, Ungraded };

inline constexpr std::array allGrades{Grade::Best,    Grade::Good,   Grade::Inaccuracy, Grade::Mistake,
                                      Grade::Blunder, Grade::Forced, Grade::Ungraded};

/// An inaccuracy, a mistake or a blunder.
constexpr bool isFlagged(Grade grade)
{
    return grade == Grade::Inaccuracy || grade == Grade::Mistake || grade == Grade::Blunder;
}

/// "best", "good", "inaccuracy", "mistake", "blunder", "forced" or "ungraded".
std::string_view nameOf(Grade grade);

/// The least price of a flagged move.
inline constexpr float inaccuracyPrice = 0.03F;

/// For a move that was not the best. Nothing but the price decides it.
Grade gradeOfPrice(float price);

/// One move, judged against the best move from the same board.
struct GradedMove {
    Direction played = Direction::Left;
    Direction best = Direction::Left;
    Grade grade = Grade::Best;
    /// The prices of the hint on that board.
    MoveLosses losses;
    /// How safe the board was before the move, 0 to 1.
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

/// These always cost most, and teach least.
inline constexpr std::size_t lastMovesOfAGame = 5;

struct Summary {
    static constexpr std::size_t mostTurningPoints = 3;

    /// 100 for giving up nothing, and near 0 for giving up as much as random moves would have.
    double accuracy = 100;
    /// The game had enough boards on which a move could be wrong for its accuracy to tell of its player.
    bool isTelling = false;
    Luck luck = Luck::Average;
    /// Flagged moves and unlucky tiles at which the game could still be saved: the one that lost it, if any did, and
    /// then the weightiest; but any from the last moves of a lost game come last.
    std::vector<TurningPoint> turningPoints;
    /// Where a game that is over began to go down for good. The move there may have any grade.
    std::optional<TurningPoint> lostAt = {};
    /// More than a tenth of the moves were graded roughly.
    bool rough = false;

    std::optional<double> tellingAccuracy() const
    {
        return isTelling && !rough ? std::optional(accuracy) : std::nullopt;
    }
};

enum class Ending : std::uint8_t {
    Open, ///< The game can go on after the last move.
    Lost, ///< No move is left after it.
};

Summary summarise(std::span<const GradedMove> moves, Ending ending = Ending::Open);

} // namespace twenty48::coach
