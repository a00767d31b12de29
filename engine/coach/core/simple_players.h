#pragma once

#include "engine/coach/core/bitboard.h"
#include "engine/direction.h"

#include <optional>
#include <string_view>
#include <vector>

namespace twenty48::coach {

/// Stand-ins for people, whose boards the coach trains on and whose games test the review.
enum class SimplePlayer : std::uint8_t {
    Random,
    FixedOrder, ///< The first legal move of left, down, right, up.
    Corner,     ///< Looks one move ahead to keep large tiles toward the bottom left.
};

inline constexpr std::array allSimplePlayers{SimplePlayer::Random, SimplePlayer::FixedOrder, SimplePlayer::Corner};

/// Nothing if no move is left. `slides` are those of `board`.
std::optional<Direction> simpleMove(SimplePlayer player, Bitboard board, const Slides& slides, Random& random);

/// A piece of advice. Each lesson names those that it gives, and the player knows nothing else.
enum class LessonRule : std::uint8_t {
    Merge,         ///< Fewer tiles are better, and most so for large ones.
    LineUpPairs,   ///< Leave equal tiles in line, with nothing between them.
    Corner,        ///< Keep the largest tile in the corner.
    AnchorRow,     ///< Keep large tiles in the anchor row, and the next largest just above it.
    LockRow,       ///< Keep the anchor row full, with no equal neighbours.
    NeverLift,     ///< Move away from the anchor row only when the board is nearly full, or nothing else moves.
    KeepAMove,     ///< Do not let a new tile leave that as the only move.
    Chain,         ///< Keep rows in order: the anchor row falls from the corner, and once locked the next runs back.
    Feed,          ///< Keep a tile next to its double.
    SmallOnTop,    ///< Put no tile on top of a smaller one.
    CheckLastCell, ///< Do not let a new tile end the game.
};

inline constexpr std::array allLessonRules{LessonRule::Merge,      LessonRule::LineUpPairs,  LessonRule::Corner,
                                           LessonRule::AnchorRow,  LessonRule::LockRow,      LessonRule::NeverLift,
                                           LessonRule::KeepAMove,  LessonRule::Chain,        LessonRule::Feed,
                                           LessonRule::SmallOnTop, LessonRule::CheckLastCell};

/// A simulated player who follows the lessons. It compares the boards that its own moves leave, and never tries a
/// second move. It holds its boards upright: the corner at the top left, and the anchor row along the top.
class LessonPlayer {
public:
    /// Knows every rule but those in `skipped`. It takes a few milliseconds, for a table of every line.
    explicit LessonPlayer(const std::vector<LessonRule>& skipped = {});

    /// Nothing if no move is left.
    std::optional<Direction> move(Bitboard upright) const;

private:
    /// What four cells are worth in each place that they can have.
    struct Line {
        int asAnchorRow = 0;
        /// Beside an open anchor row, and beside a locked one.
        std::array<int, 2> asSecondRow{};
        int asFarRow = 0;
        int asColumn = 0;
        bool isLocked = false;
    };

    int weightOf(LessonRule rule) const { return m_weights[static_cast<std::size_t>(rule)]; }
    Line lineOf(const std::array<int, 4>& ranks) const;
    int likingOf(Bitboard afterstate) const;
    int dangerOf(Bitboard afterstate) const;
    std::optional<Direction> choose(Bitboard board, const Slides& slides) const;

    std::array<int, allLessonRules.size()> m_weights{};
    std::vector<Line> m_lines;
};

} // namespace twenty48::coach
