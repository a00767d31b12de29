#pragma once

#include "engine/coach/bitboard.h"

#include <optional>
#include <string_view>
#include <vector>

namespace twenty48::coach {

/// A piece of advice. Each lesson names those that it gives, and the pupil knows nothing else.
enum class Maxim : std::uint8_t {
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

inline constexpr std::array allMaxims{Maxim::Merge,   Maxim::LineUpPairs, Maxim::Corner,       Maxim::AnchorRow,
                                      Maxim::LockRow, Maxim::NeverLift,   Maxim::KeepAMove,    Maxim::Chain,
                                      Maxim::Feed,    Maxim::SmallOnTop,  Maxim::CheckLastCell};

/// Such as "line-up-pairs".
std::string_view nameOf(Maxim maxim);

/// A simulated player who follows the lessons. It compares the boards that its own moves leave, and never tries a
/// second move. It holds its boards upright: the corner at the top left, and the anchor row along the top.
class Pupil {
public:
    /// Knows every maxim but those in `skipped`. It takes a few milliseconds, for a table of every line.
    explicit Pupil(const std::vector<Maxim>& skipped = {});

    /// The classic 4x4 game, however it is scored, with room on a bitboard for the next tile.
    static bool canPlay(const Rules& rules, const Board& board);

    /// Which of `Grid::symmetries` holds `board` upright: the best liked, and with the top tile in the corner if any
    /// is.
    std::size_t uprightView(Bitboard board) const;

    /// Nothing if no move is left.
    std::optional<Direction> move(Bitboard upright) const;

    struct Run {
        bool reached = false;
        int moves = 0;
    };
    /// Plays on from a board that awaits its new tile, until it holds `goal` or is stuck.
    Run playOn(Bitboard uprightAfterstate, Tile goal, Random& random) const;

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

    int weightOf(Maxim maxim) const { return m_weights[static_cast<std::size_t>(maxim)]; }
    Line lineOf(const std::array<int, 4>& ranks) const;
    int likingOf(Bitboard afterstate) const;
    int dangerOf(Bitboard afterstate) const;
    std::optional<Direction> choose(Bitboard board, const Slides& slides) const;

    std::array<int, allMaxims.size()> m_weights{};
    std::vector<Line> m_lines;
};

} // namespace twenty48::coach
